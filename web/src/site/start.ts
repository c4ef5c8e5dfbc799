// Runs in browsers too old to parse the page, so that it can tell them so.

// A WebAssembly module whose one function uses a SIMD instruction.
const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

function isModern(): boolean {
  try {
    const probe = Uint8Array.from(atob(SIMD_PROBE), (byte) => byte.charCodeAt(0));
    // light-dark() is the newest thing that the page uses.
    return WebAssembly.validate(probe) && CSS.supports("color", "light-dark(red, red)");
  } catch {
    return false;
  }
}

const tooOld = document.getElementById("too-old") as HTMLElement;
if (isModern()) {
  tooOld.remove();
  const script = document.createElement("script");
  script.type = "module";
  script.src = (document.getElementById("main") as HTMLLinkElement).href;
  document.head.append(script);
} else {
  tooOld.hidden = false;
}

export {};
