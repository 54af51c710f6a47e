import type { Material } from "three";

// Each face is ruled along the two axes that it lies most nearly in; a wall only faintly.
const fragment = `
  vec3 facing = abs(vGridNormal);
  bool isFloor = facing.y >= max(facing.x, facing.z);
  vec2 place = isFloor ? vGridPlace.xz : facing.x > facing.z ? vGridPlace.zy : vGridPlace.xy;
  vec2 pixel = max(fwidth(place), 1e-6);
  vec2 away = abs(fract(place - 0.5) - 0.5) / pixel;
  float ruled = max(0.0, 1.0 - min(away.x, away.y)) * max(0.0, 1.0 - 5.0 * max(pixel.x, pixel.y));
  float contrast = (diffuseColor.g > 0.25 ? 0.45 : 0.2) * (isFloor ? 1.0 : 0.5);
  diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.25), contrast * ruled);`;

/** Rules a material in meters: in the world for the level, and in its own frame for a deck, so that it moves. */
export function addGrid(material: Material, space: "world" | "local"): void {
  const frame = space === "world" ? "modelMatrix" : "mat4(1.0)";
  const vertex = `
    vGridPlace = (${frame} * vec4(position, 1.0)).xyz;
    vGridNormal = mat3(${frame}) * normal;`;
  const after = (source: string, chunk: string, code: string) =>
    `varying vec3 vGridPlace, vGridNormal;\n${source.replace(`#include <${chunk}>`, `$&${code}`)}`;
  material.customProgramCacheKey = () => `grid ${space}`;
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = after(shader.vertexShader, "begin_vertex", vertex);
    shader.fragmentShader = after(shader.fragmentShader, "color_fragment", fragment);
  };
}
