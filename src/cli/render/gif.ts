import type { Canvas } from "@napi-rs/canvas";
import gifenc from "gifenc";
import type { Scene } from "../../core/scene.ts";
import { paletteFor, toIndices } from "./palette.ts";

/** Encodes a looping GIF a frame at a time, so that no more than one is in memory. */
export class GifEncoder {
  private readonly encoder = gifenc.GIFEncoder();
  private seconds = 0;

  /** The bytes of one more frame: `canvas`, with `scene` painted on it, shown for `seconds`. */
  frame(canvas: Canvas, scene: Scene, seconds: number): Uint8Array {
    // A GIF counts in hundredths of a second. Rounding the total keeps the errors from adding up.
    const before = Math.round(100 * this.seconds);
    this.seconds += seconds;
    const delay = 10 * (Math.round(100 * this.seconds) - before);

    const palette = paletteFor(scene);
    const colorDepth = Math.max(2, Math.ceil(Math.log2(palette.length)));
    const indices = toIndices(canvas.data(), palette);
    this.encoder.writeFrame(indices, canvas.width, canvas.height, { palette, colorDepth, delay });
    return this.takeBytes();
  }

  /** The bytes that end the file. */
  end(): Uint8Array {
    this.encoder.finish();
    return this.takeBytes();
  }

  private takeBytes(): Uint8Array {
    const bytes = this.encoder.bytes();
    this.encoder.stream.reset();
    return bytes;
  }
}
