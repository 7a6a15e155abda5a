import { PRESETS } from "../document/experiments.ts";

export interface Preset {
  title: string;
  description: string;
  settings?: object;
}

/** The presets by subject, in the order that a course would meet them. */
const NAMES = {
  Collisions: "head-on glancing cradle pi bounce cooling",
  "Gases and heat":
    "gas mixing brownian diffusion wandering boyle warming charles squeeze atmosphere demon",
  Matter: "states evaporation freezing disks fission",
  Chemistry: "decay fronts synthesis equilibrium dimer catalyst half-life",
  Biology: "epidemic stay-home osmosis predators spirals",
  "Chance and computing": "galton plain tunnelling million",
};

export const SUBJECTS = Object.entries(NAMES).map(([subject, names]) => ({
  subject,
  presets: names.split(" ").map((name) => ({ name, preset: PRESETS[name] as Preset })),
}));

export type ListedPreset = (typeof SUBJECTS)[number]["presets"][number];
