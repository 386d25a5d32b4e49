/** A picture on its way into a field: sent, perhaps cropped, and then handed over. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { toast } from "../../lib/toasts";
import { messageOf } from "../../net/api";
import type { Feed } from "../../net/feed";
import type { Crop } from "../../types.gen";
import { untilAnswered } from "../retry";
import { cropPicture, uploadPicture } from "./upload";

export type Step =
  { name: "sending"; share: number } | { name: "waiting" } | { name: "cropping"; picture: string };

export function useUpload(feed: Feed, portrait: boolean, onDone: (picture: string) => void) {
  const [step, setStep] = useState<Step>();
  const [problem, setProblem] = useState<string>();
  const underWay = useRef<AbortController>(undefined);
  // The rest of the form may be typed while the picture is on its way.
  const latestOnDone = useRef(onDone);
  latestOnDone.current = onDone;

  function stop() {
    underWay.current?.abort();
    underWay.current = undefined;
    setStep(undefined);
    setProblem(undefined);
  }

  function finish(picture: string) {
    stop();
    latestOnDone.current(picture);
  }

  async function run(ask: (signal: AbortSignal) => Promise<string>, next: (id: string) => void) {
    stop();
    underWay.current = new AbortController();
    const { signal } = underWay.current;
    const attempt = () => ask(signal);
    try {
      const picture = await untilAnswered(attempt, signal, () => setStep({ name: "waiting" }));
      if (!signal.aborted) next(picture);
    } catch (error) {
      if (signal.aborted) return;
      stop();
      setProblem(messageOf(error));
    }
  }

  useLayoutEffect(
    () => () => {
      if (underWay.current) toast("The picture was still on its way, so it was not added.", "bad");
      stop();
    },
    [feed],
  );

  return {
    step,
    problem,
    stop,
    send(file: Blob) {
      const onProgress = (share: number) => setStep({ name: "sending", share });
      const offerCrop = (picture: string) => setStep({ name: "cropping", picture });
      // A portrait's whole photograph is never handed over, so nobody else can come to see it.
      void run(
        (signal) => {
          onProgress(0);
          return uploadPicture(feed, file, signal, onProgress);
        },
        portrait ? offerCrop : finish,
      );
    },
    crop(picture: string, part: Crop) {
      void run((signal) => {
        setStep({ name: "sending", share: 1 });
        return cropPicture(feed, picture, part, signal);
      }, finish);
    },
  };
}
