import { useReducer } from "preact/hooks";

/** Gives a function that redraws the component, for what changes with no signal, such as time. */
export function useRedraw(): () => void {
  const [, count] = useReducer((times: number, _: null) => times + 1, 0);
  return () => count(null);
}
