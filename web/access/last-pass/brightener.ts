import { gammaOf } from '../fields';
import { FIRST_FREE_UNIT, Pass, Target } from './gl';

const BRIGHTEN = `uniform sampler2D picture;
uniform float gamma;
out vec4 result;
void main() { result = vec4(pow(texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb, vec3(gamma)), 1); }`;

/** Puts the canvas through the brightness curve. At the default it does nothing, and holds no texture. */
export class Brightener {
  private pass: Pass | undefined;
  private picture: Target | undefined;

  constructor(private readonly gl: WebGL2RenderingContext) {}

  apply(brightness: number): void {
    const { gl } = this;
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    if (brightness === 0 || this.picture?.width !== width || this.picture.height !== height) {
      this.picture?.free();
      this.picture = undefined;
    }
    if (brightness === 0) return;
    this.pass ??= new Pass(gl, BRIGHTEN);
    this.picture ??= new Target(gl, FIRST_FREE_UNIT, gl.RGBA8, width, height);
    this.picture.copyCanvas();
    this.pass.draw(undefined, { picture: this.picture, gamma: gammaOf(brightness) });
  }
}
