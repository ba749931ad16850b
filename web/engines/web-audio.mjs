// PixiJS has no sound of its own, and Phaser cannot loop from a point, so games use Web Audio.

/**
 * The left channel of a looping asset, played for `frames`.
 * @param {{ files: { path: string }[], loop_start: number, sample_rate: number }} asset
 * @param {number} frames
 */
export async function playLoop(asset, frames) {
  const context = new OfflineAudioContext(2, frames, asset.sample_rate);
  const file = await fetch(`assets/${asset.files[0].path}`);
  const buffer = await context.decodeAudioData(await file.arrayBuffer());
  const loopStart = asset.loop_start / asset.sample_rate;
  const source = new AudioBufferSourceNode(context, { buffer, loop: true, loopStart, loopEnd: buffer.duration });
  source.connect(context.destination);
  source.start();
  return (await context.startRendering()).getChannelData(0);
}
