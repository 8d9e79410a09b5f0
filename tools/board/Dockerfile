# Build it from the repository's root: docker build --file tools/board/Dockerfile .

FROM mambaorg/micromamba:2-debian12-slim AS referee
USER root
RUN micromamba install --yes --name base --override-channels --channel conda-forge nodejs=24.16.0
WORKDIR /firelight
COPY . .
RUN micromamba run --name base npm run board -- --build

FROM node:24-slim
WORKDIR /firelight
COPY package.json package-lock.json ./
COPY tools/board tools/board
RUN npm ci --omit=dev --workspace tools/board
COPY tools/setup/process.js tools/setup/
COPY tools/scripts/options.ts tools/scripts/
COPY web/progress/trays.ts web/progress/
COPY web/shell/standalone.ts web/shell/
COPY --from=referee /firelight/build/web/referee.wasm build/web/
USER node
CMD ["node", "tools/board/main.ts", "--host", "0.0.0.0"]
