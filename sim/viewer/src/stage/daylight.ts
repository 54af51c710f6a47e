import { DirectionalLight, Fog, HemisphereLight, type Sphere, Vector3 } from "three";

import type { Setting } from "./layer";

const toSun = new Vector3(0.3, 1, 0.18).normalize();

/** Sky, haze and a sun whose shadows cover what the camera looks at. */
export function daylight({ scene, palette }: Setting, shadowTexels: number): (focus: Sphere) => void {
  const fog = palette.tint(new Fog(0), "sky");
  scene.fog = fog;
  scene.background = fog.color;
  const sun = new DirectionalLight(0xffffff, 1.05);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(shadowTexels);
  sun.shadow.radius = shadowTexels / 800;
  scene.add(new HemisphereLight(0xffffff, 0xdde0e6, 2.3), sun, sun.target);

  return ({ center, radius: distance }) => {
    fog.near = distance + 6;
    fog.far = 3 * distance + 30;
    // In steps, so that the edges of shadows do not crawl as the camera moves.
    const reach = 2 ** Math.ceil(Math.log2(Math.max(4, 1.2 * distance)));
    sun.target.position
      .copy(center)
      .divideScalar(reach / 4)
      .round()
      .multiplyScalar(reach / 4);
    sun.position.copy(sun.target.position).addScaledVector(toSun, 2 * reach);
    Object.assign(sun.shadow.camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      near: 0,
      far: 4 * reach,
    });
    sun.shadow.camera.updateProjectionMatrix();
    sun.shadow.normalBias = reach / 300;
  };
}
