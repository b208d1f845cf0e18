import { type Crop, covering, radiansOf, scaleOf } from './crop.ts';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Fills a canvas with the cropped picture, at one scale in both directions. White shows through transparency. */
export function paintCrop(context: Context, picture: ImageBitmap, crop: Crop): void {
  const frame = context.canvas;
  const { x, y } = covering(crop, picture, frame);
  const scale = scaleOf(crop, picture, frame);
  context.save();
  context.fillStyle = 'white';
  context.fillRect(0, 0, frame.width, frame.height);
  context.translate(frame.width / 2, frame.height / 2);
  context.rotate(radiansOf(crop));
  context.scale(scale, scale);
  context.drawImage(picture, -x * picture.width, -y * picture.height);
  context.restore();
}
