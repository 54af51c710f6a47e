"""Judges `carrysim schema` with an independent validator. CARRYSIM_PROGRAM is the program's path."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import jsonschema
import yaml

ROOT = Path(__file__).resolve().parents[2]

PLUGIN_SCENARIO = """
description: A hand lifts a crate.
tags: [lift]
duration: 1
bodies:
  floor: {type: static, box: [10, 1, 10], position: [0, -0.5, 0]}
  crate: {box: [0.5, 0.5, 0.5], mass: 20, position: [0, 0.25, -1.5], carryable: true}
players:
  ann:
    bodiless: true
    carry: {model: faulty}
    script:
      - {at: 0.1, grab: crate}
"""


def schema(*flags):
    return json.loads(subprocess.check_output([os.environ['CARRYSIM_PROGRAM'], 'schema', *flags], encoding='utf-8'))


class Schema(unittest.TestCase):
    def test_is_valid_draft_7(self):
        jsonschema.Draft7Validator.check_schema(schema())

    def test_accepts_every_scenario_in_the_library(self):
        validator = jsonschema.Draft7Validator(schema())
        files = sorted((ROOT / 'scenarios').rglob('*.yaml'))
        self.assertTrue(files)
        for file in files:
            with self.subTest(file=file):
                validator.validate(yaml.safe_load(file.read_text(encoding='utf-8')))

    def test_rejects_mistakes(self):
        validator = jsonschema.Draft7Validator(schema())
        for text in ['durtion: 1', 'bodies: {a: {mass: -1}}',
                     'players: {a: {script: [{repeat: 2, steps: [{wlak: 1}]}]}}']:
            with self.subTest(text=text):
                self.assertFalse(validator.is_valid(yaml.safe_load(text)))

    def test_has_one_for_the_project_file(self):
        validator = jsonschema.Draft7Validator(schema('--project'))
        validator.validate(yaml.safe_load('{plugins: a.so, defaults: {player: {carry: {model: guarded}}}}'))
        for text in ['plugin: a.so', 'defaults: {bodies: {}}', 'defaults: {player: {mass: -1}}']:
            with self.subTest(text=text):
                self.assertFalse(validator.is_valid(yaml.safe_load(text)))

    def test_knows_a_model_only_with_its_plugin(self):
        scenario = yaml.safe_load(PLUGIN_SCENARIO)
        with tempfile.TemporaryDirectory() as folder:
            plugin = Path(folder) / 'p.so'
            subprocess.check_call(['cc', '-shared', '-fPIC', '-I', ROOT / 'include',
                                   ROOT / 'tests/carry/plugin/faulty.c', '-o', plugin, '-lm'])
            jsonschema.validate(scenario, schema('--plugin', plugin))
        with self.assertRaises(jsonschema.ValidationError):
            jsonschema.validate(scenario, schema())


if __name__ == '__main__':
    unittest.main()
