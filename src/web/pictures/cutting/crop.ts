import type { Dimensions } from '../../../api/picture-files/index.ts';

/** Which part of a picture is used. It names no frame, so one crop serves every shape of board. */
export interface Crop {
  /** The point at the frame's centre, as shares of the picture's width and height. */
  readonly x: number;
  readonly y: number;
  /** At 1 the picture just covers the frame. */
  readonly zoom: number;
  /** Quarter turns clockwise, and then a few degrees more. */
  readonly turns: number;
  readonly tilt: number;
}

export const WHOLE: Crop = { x: 0.5, y: 0.5, zoom: 1, turns: 0, tilt: 0 };
export const MAX_ZOOM = 6;
export const MAX_TILT = 45;

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

export const degreesOf = ({ turns, tilt }: Crop): number => turns * 90 + tilt;
export const radiansOf = (crop: Crop): number => (degreesOf(crop) * Math.PI) / 180;

/** The box that the turned frame takes up along the picture's own axes, in the frame's units. */
function footprint(crop: Crop, frame: Dimensions): Dimensions {
  const [cos, sin] = [Math.abs(Math.cos(radiansOf(crop))), Math.abs(Math.sin(radiansOf(crop)))];
  return { width: frame.width * cos + frame.height * sin, height: frame.width * sin + frame.height * cos };
}

/** The frame's units for each pixel of the picture. */
export function scaleOf(crop: Crop, picture: Dimensions, frame: Dimensions): number {
  const { width, height } = footprint(crop, frame);
  return clamp(crop.zoom, 1, MAX_ZOOM) * Math.max(width / picture.width, height / picture.height);
}

/** The nearest crop that leaves no corner of the frame bare. */
export function covering(crop: Crop, picture: Dimensions, frame: Dimensions): Crop {
  const { width, height } = footprint(crop, frame);
  const scale = scaleOf(crop, picture, frame);
  const [marginX, marginY] = [width / scale / picture.width / 2, height / scale / picture.height / 2];
  return {
    x: clamp(crop.x, marginX, 1 - marginX),
    y: clamp(crop.y, marginY, 1 - marginY),
    zoom: clamp(crop.zoom, 1, MAX_ZOOM),
    turns: ((crop.turns % 4) + 4) % 4,
    tilt: crop.tilt,
  };
}

/** Drags the picture right and down, in the frame's units. */
export function dragged(crop: Crop, picture: Dimensions, frame: Dimensions, right: number, down: number): Crop {
  const [cos, sin] = [Math.cos(radiansOf(crop)), Math.sin(radiansOf(crop))];
  const scale = scaleOf(crop, picture, frame);
  const x = crop.x - (right * cos + down * sin) / scale / picture.width;
  const y = crop.y - (down * cos - right * sin) / scale / picture.height;
  return covering({ ...crop, x, y }, picture, frame);
}

/** Zooms, keeping still the point that lies `right` and `down` of the frame's centre. */
export function zoomed(crop: Crop, picture: Dimensions, frame: Dimensions, factor: number, right = 0, down = 0): Crop {
  const zoom = clamp(crop.zoom * factor, 1, MAX_ZOOM);
  const shift = 1 - zoom / crop.zoom;
  return dragged({ ...crop, zoom }, picture, frame, right * shift, down * shift);
}
