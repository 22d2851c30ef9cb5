import type { Spelling } from "../scenario/schema.ts";
import examples from "./examples.json";

export interface Preset {
  /** Public and permanent, as are the preset's numbers. */
  id: string;
  title: string;
  /** Where in which book. */
  source: string;
  note: string;
  scenario: Spelling;
}

export const presets: Preset[] = [...examples];

export const findPreset = (id: string | undefined): Preset | undefined => presets.find((preset) => preset.id === id);
