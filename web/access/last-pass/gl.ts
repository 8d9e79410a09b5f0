// The little of WebGL that the last pass needs.

const PREAMBLE = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp usampler2D;
`;

const COVER = `out vec2 uv;
void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.;
    gl_Position = vec4(uv * 2. - 1., 0, 1);
}`;

/** A game's textures stay bound to the units below this. WebGL2 has at least 32. */
export const FIRST_FREE_UNIT = 16;

/** A texture to draw into, which stays bound to its unit. */
export class Target {
  private readonly texture: WebGLTexture;
  private readonly framebuffer: WebGLFramebuffer;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    readonly unit: number,
    format: GLenum,
    readonly width: number,
    readonly height: number,
  ) {
    const filter = format === gl.RGBA8 ? gl.LINEAR : gl.NEAREST;
    this.texture = gl.createTexture();
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
    for (const way of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, way, filter);
    for (const way of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
      gl.texParameteri(gl.TEXTURE_2D, way, gl.CLAMP_TO_EDGE);
    this.framebuffer = gl.createFramebuffer();
    this.bind();
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture, 0);
  }

  bind(): void {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, this.framebuffer);
    this.gl.viewport(0, 0, this.width, this.height);
  }

  /** Takes what has been drawn on the canvas, at its own size. */
  copyCanvas(): void {
    const { gl, width, height } = this;
    this.bind();
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    const canvas = [0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight] as const;
    gl.blitFramebuffer(...canvas, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.LINEAR);
  }

  free(): void {
    this.gl.deleteFramebuffer(this.framebuffer);
    this.gl.deleteTexture(this.texture);
  }
}

/** A pair of shaders. Unless it is given a vertex shader, it covers its target. */
export class Pass {
  private readonly program: WebGLProgram;
  private readonly places = new Map<string, WebGLUniformLocation | null>();

  /** Throws if the driver refuses them. */
  constructor(
    private readonly gl: WebGL2RenderingContext,
    fragment: string,
    vertex = COVER,
    private readonly vertices = 3,
  ) {
    this.program = gl.createProgram();
    const logs = [this.attach(gl.VERTEX_SHADER, vertex), this.attach(gl.FRAGMENT_SHADER, fragment)];
    gl.linkProgram(this.program);
    if (!gl.getProgramParameter(this.program, gl.LINK_STATUS))
      throw new Error([...logs.map((log) => log()), gl.getProgramInfoLog(this.program)].join('\n'));
  }

  /** With no target it draws on the canvas. */
  draw(target: Target | undefined, uniforms: Record<string, Target | number>): void {
    const { gl } = this;
    if (target) {
      target.bind();
    } else {
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    }
    gl.useProgram(this.program);
    for (const [name, value] of Object.entries(uniforms)) {
      if (!this.places.has(name)) this.places.set(name, gl.getUniformLocation(this.program, name));
      const place = this.places.get(name) ?? null;
      if (value instanceof Target) gl.uniform1i(place, value.unit);
      else gl.uniform1f(place, value);
    }
    gl.drawArrays(gl.TRIANGLES, 0, this.vertices);
  }

  /** Answers a way to ask for the shader's log, since asking waits for the driver. */
  private attach(kind: GLenum, text: string): () => string | null {
    const { gl } = this;
    const shader = gl.createShader(kind);
    if (!shader) throw new Error('The context is lost.');
    gl.shaderSource(shader, PREAMBLE + text);
    gl.compileShader(shader);
    gl.attachShader(this.program, shader);
    return () => gl.getShaderInfoLog(shader);
  }
}
