import {
  type Color,
  DoubleSide,
  LineBasicMaterial,
  type Material,
  MeshBasicMaterial,
  MeshLambertMaterial,
} from "three";
import { LineMaterial, type LineMaterialParameters } from "three/addons/lines/LineMaterial.js";

import type { Condition } from "../data/motion";
import { themeColor } from "../ui/theme";

/** Rules upward faces in meters: in the world for the level, and in its own frame for a deck, so that it moves. */
function addGrid(material: Material, space: "world" | "local"): void {
  const place = space === "world" ? "(modelMatrix * vec4(position, 1.0)).xz" : "position.xz";
  material.customProgramCacheKey = () => `grid ${space}`;
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = `varying vec3 vGrid;\n${shader.vertexShader}`.replace(
      "#include <begin_vertex>",
      `$&\nvGrid = vec3(${place}, abs((mat3(modelMatrix) * normal).y));`,
    );
    shader.fragmentShader = `varying vec3 vGrid;\n${shader.fragmentShader}`.replace(
      "#include <color_fragment>",
      `$&
      vec2 pixel = max(fwidth(vGrid.xy), 1e-6);
      vec2 away = abs(fract(vGrid.xy - 0.5) - 0.5) / pixel;
      float ruled = max(0.0, 1.0 - min(away.x, away.y)) * step(0.7, vGrid.z) * max(0.0, 1.0 - 5.0 * max(pixel.x, pixel.y));
      diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.25), (diffuseColor.g > 0.25 ? 0.45 : 0.2) * ruled);`,
    );
  };
}

/** Makes materials in the theme's colors, and recolors them when the theme changes. */
export class Palette {
  private readonly tinted: [Color, string][] = [];
  private readonly surfaces = new Map<string, Material>();

  repaint(): void {
    for (const [color, name] of this.tinted) color.set(themeColor(name));
  }

  tint<T extends { color: Color }>(thing: T, name: string): T {
    this.tinted.push([thing.color.set(themeColor(name)), name]);
    return thing;
  }

  /** For a body's faces. */
  surface(condition: Condition, faded = false): Material {
    const key = `${condition} ${String(faded)}`;
    let material = this.surfaces.get(key);
    if (material) return material;
    const isLevel = condition === "static" || condition === "kinematic";
    // The offset lets outlines win over the faces that they lie on.
    material = this.tint(
      new MeshLambertMaterial({ polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 1 }),
      condition,
    );
    if (isLevel) material.side = DoubleSide;
    if (isLevel) addGrid(material, condition === "static" ? "world" : "local");
    if (faded) material.setValues({ transparent: true, opacity: isLevel ? 0.2 : 0.3, depthWrite: false });
    this.surfaces.set(key, material);
    return material;
  }

  /** Unlit. Unless `depthTest`, it shows through whatever is in front. */
  flat(name: string, opacity = 1, depthTest = false): MeshBasicMaterial {
    return this.tint(
      new MeshBasicMaterial({ transparent: true, opacity, depthTest, depthWrite: false, fog: false }),
      name,
    );
  }

  hairline(name: string, opacity: number): LineBasicMaterial {
    return this.tint(new LineBasicMaterial({ transparent: true, opacity, depthWrite: false }), name);
  }

  /** A line `linewidth` pixels wide that shows through whatever is in front. */
  stroke(name: string, linewidth: number, more: LineMaterialParameters = {}): LineMaterial {
    return this.tint(
      new LineMaterial({ linewidth, transparent: true, depthTest: false, depthWrite: false, ...more }),
      name,
    );
  }
}
