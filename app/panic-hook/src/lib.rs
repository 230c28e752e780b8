//! A panic hook for the wasm workers.
//!
//! A panic aborts a wasm module with a trap that carries no message. The hook saves the message for `worker.js` to
//! report.

/// Installs a hook that stores each panic's message in the JavaScript global `panicMessage`.
pub fn install() {
    std::panic::set_hook(Box::new(|info| {
        let message = info.payload_as_str().unwrap_or("panic");
        js_sys::Reflect::set(&js_sys::global(), &"panicMessage".into(), &message.into()).ok();
    }));
}
