/** The part of gifenc that is used here. It ships no types, and Node sees only its default export. */
declare module "gifenc" {
  interface FrameOptions {
    palette: number[][];
    colorDepth: number;
    /** In milliseconds, rounded to tens. */
    delay: number;
  }

  interface Encoder {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
    stream: { reset(): void };
  }

  const gifenc: {
    GIFEncoder(): Encoder;
    nearestColorIndex(palette: number[][], color: number[]): number;
  };
  export default gifenc;
}
