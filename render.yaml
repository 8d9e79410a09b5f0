# The shared boards on Render: docs/board-server.md has the steps.
services:
  - type: web
    name: firelight-board
    runtime: docker
    plan: free
    dockerfilePath: ./tools/board/Dockerfile
    dockerContext: .
    healthCheckPath: /health
    envVars:
      - key: MONGODB_URI
        sync: false
      - key: BOARD_OPERATOR_KEY
        generateValue: true
      - key: BOARD_PROXIES
        value: uniquelocal
      - key: BOARD_WORKERS
        value: '1'
