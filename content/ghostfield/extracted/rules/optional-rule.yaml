# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: optional-rule
entries:
- id: optional-simplified-pass-fail-skill-checks
  name: Simplified Pass/Fail Skill Checks
  source: {document: rules, section: 3.1.1, heading: Skills in Scenes Success Probability Tables, line: 110}
  facts: {hash: h1b4635385, numbers: [2]}
- id: optional-trait-bonuses
  name: Trait Bonuses
  source: {document: rules, section: '8.7', heading: Optional Game Modifications, line: 887}
  facts: {hash: h182073876, numbers: [2]}
- id: optional-threat-die
  name: Threat Die
  source: {document: rules, section: '8.7', heading: Optional Game Modifications, line: 900}
  facts: {hash: h7263ea7d6}
- id: optional-refresh
  name: Refresh
  source: {document: rules, section: '8.7', heading: Optional Game Modifications, line: 912}
  facts: {hash: hf21ea7e0a}
- id: optional-flashbacks
  name: Flashbacks
  source: {document: rules, section: '8.7', heading: Optional Game Modifications, line: 916}
  facts: {hash: h0a5e448c2, numbers: [2, 3]}
- id: optional-countdown-die
  name: Countdown Die
  source: {document: rules, section: '8.7', heading: Optional Game Modifications, line: 926}
  facts: {hash: h0d341249a}
