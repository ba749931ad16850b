// Plays one sound at a time. Loops go through Web Audio, since an audio element leaves a gap.
/* exported soundStage */

/** Seconds for which a sound that has ended may still be on its way to the speakers. */
const OUTPUT_DELAY = 0.25;

/**
 * @typedef {{position: () => number, seek: (seconds: number) => void, stop: () => void}} Voice
 * @type {{asset: Asset, path: string, voice?: Voice, key?: string, onstop?: () => void} | undefined}
 *   The studio knows a sound by its `key`, and stops rendering it when it is stopped.
 */
let playing;
/** What updates each player that is in the page. @type {Map<HTMLElement, () => void>} */
const players = new Map();

/**
 * Plays files of one length together, each at a level of its own.
 * @param {Asset} asset @param {Promise<ArrayBuffer>[]} files
 * @returns {Promise<Voice & {fade: (file: number, level: number) => void}>}
 */
async function gaplessVoice(asset, files) {
  // At any other rate the sound would be resampled, and its ends would no longer meet.
  const context = new AudioContext({ sampleRate: asset.sample_rate });
  const buffers = await Promise.all(files.map(async (file) => context.decodeAudioData(await file)))
    .catch((error) => context.close().then(() => Promise.reject(error)));
  const levels = buffers.map(() => new GainNode(context));
  const [loop, loopStart, loopEnd] = [Boolean(asset.loop), (asset.loop_start ?? 0) / context.sampleRate, buffers[0].duration];
  /** @type {AudioBufferSourceNode[]} */
  let nodes = [];
  let origin = context.currentTime;
  return {
    position() {
      const time = context.currentTime - origin;
      return !loop || time < loopStart ? time : loopStart + ((time - loopStart) % (loopEnd - loopStart));
    },
    seek(seconds) {
      nodes.forEach((node) => node.stop());
      nodes = buffers.map((buffer) => new AudioBufferSourceNode(context, { buffer, loop, loopStart, loopEnd }));
      nodes.forEach((node, at) => node.connect(levels[at]).connect(context.destination));
      // Several must be given one time that is still to come, or they might start a block apart.
      const start = context.currentTime + (nodes.length > 1 ? 0.03 : 0);
      nodes.forEach((node) => node.start(start, seconds));
      context.resume();
      origin = start - seconds;
    },
    fade: (file, level) => void levels[file].gain.setTargetAtTime(level, context.currentTime, nodes.length ? 0.08 : 0),
    stop: () => context.close(),
  };
}

/** @param {Asset} asset @param {string} path @returns {Voice} */
function elementVoice(asset, path) {
  const audio = new Audio(source.address(asset, path));
  const loopStart = (asset.loop_start ?? 0) / (asset.sample_rate ?? 1);
  /** @type {Voice} */
  const voice = {
    position: () => audio.currentTime,
    seek(seconds) {
      audio.currentTime = seconds;
      audio.play().catch(() => {
        if (playing?.voice !== voice) return;
        stopSound();
        announce(`Cannot play ${path}`);
      });
    },
    stop: () => audio.pause(),
  };
  audio.loop = Boolean(asset.loop) && loopStart === 0;
  audio.onended = () => playing?.voice === voice && (asset.loop ? voice.seek(loopStart) : stopSound());
  return voice;
}

function stopSound() {
  playing?.voice?.stop();
  playing?.onstop?.();
  playing = undefined;
}

/** @param {Asset} asset @param {string} path @param {number} seconds */
async function playSound(asset, path, seconds) {
  if (playing?.asset === asset && playing.path === path) return playing.voice?.seek(seconds);
  stopSound();
  const request = (playing = { asset, path });
  const file = asset.loop && source.bytes(asset, path);
  const gapless = file ? await gaplessVoice(asset, [file]).catch(() => undefined) : undefined;
  // A script is named by its sound's hash, so it cannot be a newer one.
  if (!gapless && !(await source.isCurrent()) && playing === request) stopSound();
  if (playing !== request) return gapless?.stop();
  if (asset.loop && !gapless) announce("The browser loops this one itself, and may leave a gap that the file does not have.");
  playing.voice = gapless ?? elementVoice(asset, path);
  playing.voice.seek(seconds);
}

const playingName = element("span");
const playingBar = element("div", { id: "playing", role: "group", ariaLabel: "Now playing" }, playingName, button("Stop", stopSound));

/** Its card may be filtered out, scrolled away or under a dialog. */
function showPlaying() {
  if (!playing) return playingBar.remove();
  const name = playing.path.replace(/^.*\/|\.\w+$/g, "");
  if (playingName.textContent !== name) playingName.textContent = name;
  if (playingBar.parentNode !== topLayer()) topLayer().append(playingBar);
}

function updatePlayers() {
  requestAnimationFrame(updatePlayers);
  const { asset, voice } = playing ?? {};
  if (voice && !asset?.loop && voice.position() > (asset?.seconds ?? Infinity) + OUTPUT_DELAY) stopSound();
  showPlaying();
  for (const [player, update] of players) {
    if (player.isConnected) update();
    else players.delete(player);
  }
}
requestAnimationFrame(updatePlayers);

/** @param {string} hex two digits for the peak of each slice */
function waveform(hex) {
  const peaks = (hex.match(/../g) ?? []).map((digits) => parseInt(digits, 16));
  const scale = 100 / Math.max(...peaks, 1);
  const bars = peaks.map((peak, at) => {
    const height = Math.max(peak * scale, 1.5);
    return `M${at} ${50 - height / 2}h.7v${height}h-.7z`;
  });
  const box = { viewBox: `0 0 ${peaks.length || 1} 100`, preserveAspectRatio: "none", "aria-hidden": "true" };
  return shape("svg", box, shape("path", { d: bars.join("") }));
}

/** @param {Asset} asset @param {boolean} isLarge */
function soundStage(asset, isLarge) {
  const paths = asset.files.filter(([, role]) => ["audio", "take", "stem"].includes(role)).map(([path]) => path);
  const seconds = asset.seconds ?? 1;
  let path = paths[0];
  const toggle = () => (playing?.asset === asset ? stopSound() : playSound(asset, path, 0));
  const play = button("", toggle, { className: "play", ariaLabel: `Play ${stemOf(asset)}` });
  const seek = element("input", { type: "range", max: "100", value: "0", ariaLabel: "Position, in percent" });
  seek.oninput = () => playSound(asset, path, (Math.min(seek.valueAsNumber, 99) / 100) * seconds);
  const bars = waveform(asset.waveform ?? "");
  const wave = element("div", { className: "wave" }, bars, bars.cloneNode(true), seek);
  const stage = element("div", { className: "stage" }, element("div", { className: "player" }, play, wave));
  if (isLarge && paths.length > 1) {
    const labels = paths.map((file) => file.split(".").slice(1, -1).join(".") || "main");
    stage.append(element("div", { className: "views" }, ...choices(labels, (at) => playSound(asset, (path = paths[at]), 0))));
  }
  players.set(stage, () => {
    const isPlaying = playing?.asset === asset;
    if (!isPlaying && play.ariaPressed === "false") return;
    const played = isPlaying ? (playing?.voice?.position() ?? 0) / seconds : 0;
    play.ariaPressed = String(isPlaying);
    wave.style.setProperty("--played", String(played));
    seek.valueAsNumber = played * 100;
  });
  return stage;
}
