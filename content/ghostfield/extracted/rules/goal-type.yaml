# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: goal-type
entries:
- id: unique
  name: Unique
  source: {document: rules, section: 8.5.1, heading: Goal Types & Characteristics, line: 813}
  facts: {hash: hba07f5f25}
- id: parallel
  name: Parallel
  source: {document: rules, section: 8.5.1, heading: Goal Types & Characteristics, line: 814}
  facts: {hash: h4fcc74594}
- id: grouped
  name: Grouped
  source: {document: rules, section: 8.5.1, heading: Goal Types & Characteristics, line: 815}
  facts: {hash: h4dced648b}
- id: joint
  name: Joint
  source: {document: rules, section: 8.5.1, heading: Goal Types & Characteristics, line: 816}
  facts: {hash: h6d093ff17}
- id: solo
  name: Solo
  source: {document: rules, section: 8.5.1, heading: Goal Types & Characteristics, line: 817}
  facts: {hash: hb46d64413}
- id: single
  name: Single
  source: {document: rules, section: 8.5.1, heading: Goal Types & Characteristics, line: 818}
  facts: {hash: h97943717f}
- id: chain
  name: Chain
  source: {document: rules, section: 8.5.1, heading: Goal Types & Characteristics, line: 819}
  facts: {hash: ha3789d060}
