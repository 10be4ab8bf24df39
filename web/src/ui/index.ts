export { Countdown, formatTimeLeft } from "./countdown.js";
export { define, ThemedElement } from "./element.js";
export { commonIcons, icon } from "./icons.js";
export { MotionSwitch } from "./motion-switch.js";
export { reducedMotion, setMotion, type MotionSetting } from "./motion.js";
export { readSetting, saveSetting } from "./saved-setting.js";
export { guardSecondClicks, isSecondKeyPress, pressTookEffect } from "./second-press.js";
export { controls, theme } from "./theme.js";
export { commonWording, explainFailure, explainOffline, inPlainWords, Wording } from "./wording.js";
