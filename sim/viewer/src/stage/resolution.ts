import { Vector2, type WebGLRenderer } from "three";

const draftScale = 0.5;
const restTime = 400; // ms without motion before a draft is redrawn in full.

function isSoftware(gl: WebGLRenderingContext | WebGL2RenderingContext): boolean {
  const name: unknown = gl.getParameter(
    gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  return /swiftshader|llvmpipe|software|basic render/i.test(String(name));
}

/** Sizes the picture. Without a GPU every pixel costs, so a picture in motion is a draft with fewer. */
export class Resolution {
  /** In CSS pixels. Zero while there is nowhere to draw. */
  readonly size = new Vector2();
  readonly lacksGpu: boolean;
  private applied = "";
  private request = 0;
  private timer = 0;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly redraw: () => void,
  ) {
    this.lacksGpu = isSoftware(renderer.getContext());
  }

  /** Readies the canvas for the next picture. */
  prepare(inMotion: boolean): void {
    const isDraft = inMotion && this.lacksGpu;
    const wanted = [this.size.x, this.size.y, isDraft ? draftScale : Math.min(2, devicePixelRatio)] as const;
    if (this.applied !== wanted.join()) this.renderer.setDrawingBufferSize(...wanted);
    this.applied = wanted.join();
    this.renderer.domElement.ariaBusy = String(isDraft);
    clearTimeout(this.timer);
    cancelAnimationFrame(this.request);
    // Counted from when the draft is on the screen, or a slow one would be taken for a rest.
    if (isDraft) this.request = requestAnimationFrame(() => (this.timer = window.setTimeout(this.redraw, restTime)));
  }
}
