// Joins captures of one area into a taller picture. Boxes are in the viewport's CSS pixels.
import type { Box } from '../../shared/geometry.ts';

interface Piece {
  bitmap: ImageBitmap;
  /** Where the area lies in the bitmap. */
  source: Box;
}

export class Collage {
  private readonly pen: OffscreenCanvasRenderingContext2D;

  constructor(
    private readonly area: Box,
    extra: number,
    private readonly scale: number,
  ) {
    const canvas = new OffscreenCanvas(Math.round(area.width * scale), Math.round((area.height + extra) * scale));
    this.pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
    this.pen.imageSmoothingQuality = 'high';
  }

  private draw({ bitmap, source }: Piece, from: Box, to: Box): void {
    const { area, scale } = this;
    if (from.width <= 0 || from.height <= 0) return;
    const edges = (
      { x, y, width, height }: Box,
      ratio: number,
      left = 0,
      top = 0,
    ): [number, number, number, number] => {
      const [x1, y1, x2, y2] = [x - area.x, y - area.y, x - area.x + width, y - area.y + height].map((edge, at) =>
        Math.round(edge * ratio + (at % 2 ? top : left)),
      ) as [number, number, number, number];
      return [x1, y1, Math.max(1, x2 - x1), Math.max(1, y2 - y1)];
    };
    this.pen.drawImage(bitmap, ...edges(from, source.width / area.width, source.x, source.y), ...edges(to, scale));
  }

  paste(piece: Piece, part: Box, down: number): void {
    this.draw(piece, part, { ...part, y: part.y + down });
  }

  /** Moves what stands below the pane down by `extra`, and fills the gaps beside the pane with the colour at their top. */
  finish(first: Piece, pane: Box, extra: number): Piece {
    const { area, scale } = this;
    const bottom = pane.y + pane.height;
    const [paneRight, areaRight] = [pane.x + pane.width, area.x + area.width];
    const gap = { y: bottom, height: extra };
    const spot = { y: bottom - 3, width: 1, height: 1 };
    if (pane.x - area.x >= 1) this.draw(first, { ...spot, x: area.x }, { ...gap, x: area.x, width: pane.x - area.x });
    if (areaRight - paneRight >= 1)
      this.draw(first, { ...spot, x: areaRight - 1 }, { ...gap, x: paneRight, width: areaRight - paneRight });
    this.paste(first, { ...area, y: bottom, height: area.y + area.height - bottom }, extra);
    const bitmap = this.pen.canvas.transferToImageBitmap();
    return { bitmap, source: { x: 0, y: 0, width: bitmap.width, height: Math.round((area.height + extra) * scale) } };
  }
}
