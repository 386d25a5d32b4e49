/** The pictures that go with some notes. They are too big for storage, so a reload forgets them. */

import { signal } from "@preact/signals";
import { api, messageOf } from "../../../net/api";
import { untilAnswered } from "../../../pictures/retry";
import { useStoredKey } from "../../../session/drafts";
import type {
  NewPicture,
  PictureFile,
  UnpackedAdventure,
  UploadedPictures,
} from "../../../types.gen";

/** A picture, or a zip of several, and the names that the notes know them by. */
type Source = { file: File; names: string[] };
type Access = { table: string; token: string };

export type Pictures = {
  names: string[];
  /** Keeps the pictures among these files, and gives the text of the notes if they are there. */
  take(files: File[]): Promise<string | undefined>;
  upload(to: Access): Promise<PictureFile[]>;
  forget(): void;
};

const PATIENCE_MS = 60_000;

const held = signal<Record<string, Source[]>>({});

const isPicture = (file: File) => file.type.startsWith("image/") || /\.heic$/i.test(file.name);

async function uploadOne({ file }: Source, { table, token }: Access): Promise<PictureFile[]> {
  const post = <Answer>(path: string) =>
    untilAnswered(
      () => api<Answer>(`tables/${table}/${path}`, { token, body: file }),
      AbortSignal.timeout(PATIENCE_MS),
    );
  try {
    if (!isPicture(file)) return (await post<UploadedPictures>("adventure/pictures")).pictures;
    return [{ file: file.name, picture: (await post<NewPicture>("pictures")).picture }];
  } catch (error) {
    throw new Error(`“${file.name}” could not be added. ${messageOf(error)}`);
  }
}

export function usePictures(draft: string): Pictures {
  const key = useStoredKey(draft);
  const sources = held.value[key] ?? [];
  const hold = (next: Source[]) => {
    held.value = { ...held.value, [key]: next };
  };
  return {
    names: [...new Set(sources.flatMap(({ names }) => names))],
    async take(files) {
      const [notes, ...others] = files.filter((file) => !isPicture(file));
      if (others.length)
        throw new Error("An adventure is one file of notes. Choose one, with any pictures.");
      const found = notes && (await api<UnpackedAdventure>("adventures/unpack", { body: notes }));
      const fresh = files.filter(isPicture).map((file) => ({ file, names: [file.name] }));
      if (found?.files.length) fresh.unshift({ file: notes, names: found.files });
      const isReplaced = (old: Source) => files.some(({ name }) => name === old.file.name);
      hold([...sources.filter((old) => !isReplaced(old)), ...fresh]);
      return found?.text.replace(/\r\n?/g, "\n");
    },
    async upload(to) {
      const uploaded = [];
      for (const source of sources) uploaded.push(...(await uploadOne(source, to)));
      return uploaded;
    },
    forget: () => hold([]),
  };
}
