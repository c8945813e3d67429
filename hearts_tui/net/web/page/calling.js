// The ways in which the page calls its player, or keeps them. A browser may refuse any of them.

const BUZZ_MS = [120, 80, 120];

/** @type {AudioContext | undefined} */
let speaker;
let isWantedAwake = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** A browser allows sound only in answer to a tap or a key. */
export function allowSound() {
  speaker ??= new AudioContext();
  speaker.resume();
}

/** @param {Notes} notes */
export function play(notes) {
  if (speaker?.state !== "running") return;
  let start = speaker.currentTime;
  for (const [frequency, seconds] of notes) {
    const tone = new OscillatorNode(speaker, { type: "triangle", frequency });
    const volume = new GainNode(speaker, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.16, start + 0.003);
    volume.gain.linearRampToValueAtTime(0, start + seconds);
    tone.connect(volume).connect(speaker.destination);
    tone.start(start);
    tone.stop((start += seconds));
  }
}

/** Like sound, it needs a tap or a key first. An iPhone's browser has no buzz. */
export function buzz() {
  if (speaker) navigator.vibrate?.(BUZZ_MS);
}

/**
 * Only a page on HTTPS has a wake lock.
 * @param {boolean} isWanted
 */
export function stayAwake(isWanted) {
  isWantedAwake = isWanted;
  if (isWanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = undefined));
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

// A browser takes the lock from a page that is hidden.
document.addEventListener("visibilitychange", () => stayAwake(isWantedAwake));
