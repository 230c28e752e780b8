// A SCORM 1.2 API that behaves as Moodle's does. It runs in the course page, and `launchState` is the server's record.
// It marks a value as sent before it sends it, resends only changes, returns "true" when the network is down, and
// cannot be initialized again once it has finished.

window.server = { ...launchState };
/** "ok", "unavailable" (a 503, which fails the commit) or "lost" (the request fails silently). */
window.network = "ok";
window.statusHistory = [];

const values = { ...server };
const sentValues = { ...server };
let sessionState = "new";

function sendChanges() {
  const changes = Object.fromEntries(
    Object.entries(values).filter(([name, value]) => sentValues[name] !== value),
  );
  Object.assign(sentValues, changes);
  if (network === "ok" && navigator.onLine) {
    Object.assign(server, changes);
    statusHistory.push(server["cmi.core.lesson_status"]);
  }
  return String(network !== "unavailable");
}

window.API = {
  LMSInitialize() {
    if (sessionState !== "new") return "false";
    sessionState = "running";
    return "true";
  },
  LMSGetValue: (name) => (sessionState === "running" && values[name]) || "",
  LMSSetValue(name, value) {
    if (sessionState !== "running" || (name === "cmi.suspend_data" && value.length > maxSuspendLength))
      return "false";
    values[name] = value;
    return "true";
  },
  LMSCommit: () => (sessionState === "running" ? sendChanges() : "false"),
  LMSFinish() {
    const result = API.LMSCommit();
    sessionState = "finished";
    return result;
  },
};
