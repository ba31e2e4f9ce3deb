export { bound } from "./bound";
export { fingerprint } from "./fingerprint";
export { FINGERPRINT, INPUT, OUTPUT } from "./layout";
export { move } from "./move";
