import {
  type Color,
  DoubleSide,
  LineBasicMaterial,
  type Material,
  MeshBasicMaterial,
  MeshLambertMaterial,
  NoBlending,
} from "three";
import { LineMaterial, type LineMaterialParameters } from "three/addons/lines/LineMaterial.js";

import type { Condition } from "../data/motion";
import { themeColor } from "../ui/theme";
import { addGrid } from "./grid";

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
    if (faded)
      material.setValues({
        transparent: true,
        opacity: isLevel ? 0.18 : 0.3,
        depthWrite: false,
        forceSinglePass: true,
      });
    else material.blending = NoBlending; // Both then use one shader, so a wall fades without a pause to compile.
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
