import { expect, test } from 'vitest';
import { Camera } from '../../../src/logic/show/camera';

function cameraOn(width: number, height: number) {
  const camera = new Camera({ width, height });
  camera.setArea({ x: 100, y: 0, width: 800, height: 600 });
  return camera;
}

test('a board starts whole and centred, with cells of whole pixels', () => {
  expect(cameraOn(26, 26).bounds).toEqual({ x: 201, y: 1, width: 598, height: 598 });
});

test('the largest board fits too', () => {
  expect(cameraOn(1000, 1000).bounds).toMatchObject({ width: 600, height: 600 });
});

test('zooming keeps the cell under the pointer in place', () => {
  const camera = cameraOn(80, 60);
  const cellUnderPointer = () => camera.toBoard(305, 205).map(Math.floor);
  const before = cellUnderPointer();
  camera.zoomBy(3, 305, 205);
  expect(camera.cell).toBe(30);
  expect(cellUnderPointer()).toEqual(before);
});

test('neither zooming nor panning can lose the board', () => {
  const camera = cameraOn(80, 60);
  camera.zoomBy(1e9);
  expect(camera.cell).toBe(100);
  camera.panBy(1e9, 1e9);
  expect(camera.toBoard(100, 0)).toEqual([0, 0]);
  camera.zoomBy(1e-9);
  expect(camera.bounds).toEqual(cameraOn(80, 60).bounds);
});

test('tracking moves in, until the viewer pans or fits the board', () => {
  const camera = cameraOn(500, 500);
  camera.toggleTracking();
  expect(camera.cell).toBeGreaterThan(30);
  camera.panBy(1, 0);
  expect(camera.tracks).toBe(false);
  camera.toggleTracking();
  camera.fit();
  expect(camera).toMatchObject({ tracks: false, zoom: 1 });
});
