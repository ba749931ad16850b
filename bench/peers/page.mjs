// Work for Chromium. Each function is sent to the page as text, so it uses nothing from outside.
/* global document, OfflineAudioContext, TinyMusic */

/**
 * Oscillators of one wave, through one gain.
 * @param {{ seconds: number, rate: number, wave: OscillatorType, pitches: number[], gain: number }} settings
 * @returns {Promise<Float32Array>}
 */
export async function oscillators({ seconds, rate, wave, pitches, gain }) {
  const context = new OfflineAudioContext(1, seconds * rate, rate);
  const level = context.createGain();
  level.gain.value = gain;
  level.connect(context.destination);
  for (const hz of pitches) {
    const oscillator = context.createOscillator();
    oscillator.type = wave;
    oscillator.frequency.value = hz;
    oscillator.connect(level);
    oscillator.start(0);
  }
  return (await context.startRendering()).getChannelData(0);
}

/**
 * @typedef {{ db: number, hz: number }} Band
 * @typedef {{ notes: string[], wave: string, gain: number, bass?: Band, mid?: Band, treble?: Band }} Voice
 * @param {{ seconds: number, rate: number, tempo: number, voices: Voice[] }} settings
 * @returns {Promise<Float32Array>}
 */
export async function tinyMusic({ seconds, rate, tempo, voices }) {
  const context = new OfflineAudioContext(1, seconds * rate, rate);
  for (const { notes, wave, gain, ...bands } of voices) {
    const sequence = new TinyMusic.Sequence(context, tempo, notes);
    sequence.loop = false;
    sequence.waveType = wave;
    sequence.gain.gain.value = gain;
    for (const [band, { db, hz }] of Object.entries(bands)) {
      sequence[band].gain.value = db;
      sequence[band].frequency.value = hz;
    }
    sequence.play(0);
  }
  return (await context.startRendering()).getChannelData(0);
}

/**
 * The method of "Earth That Was": a colour string and a `fillRect` for every fleck.
 * @param {{ side: number, textures: number }} settings
 * @returns {Uint8ClampedArray}
 */
export function speckle({ side, textures }) {
  const [base, lighter, darker, accent] = ["16, 100%, 66%", "16, 100%, 76%", "16, 100%, 56%", "10, 64%, 50%"];
  const buckets = [base, base, base, base, lighter, lighter, darker, darker, accent, accent];
  const styles = buckets.map((color) => `hsla(${color}, 1)`);
  let pixels = new Uint8ClampedArray();
  for (let made = 0; made < textures; made++) {
    const context = Object.assign(document.createElement("canvas"), { width: side, height: side }).getContext("2d");
    if (!context) throw new Error("there is no 2D canvas");
    for (let x = 0; x < side; x++) {
      for (let y = 0; y < side; y++) {
        context.fillStyle = styles[Math.floor(Math.random() * styles.length)];
        context.fillRect(x, y, 1, 1);
      }
    }
    // Drawing is put off until something reads the canvas.
    pixels = context.getImageData(0, 0, side, side).data;
  }
  return pixels;
}
