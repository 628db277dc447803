# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
tables:
- id: skill-check-odds
  title: Skills in Scenes Success Probability Tables
  rows:
  - ['', '3', '4', '5', '6']
  - [2d6, 88.9% 44.4%, 75.0% 25.0%, 55.6% 11.1%, 30.6% 2.8%]
  - [3d6, 96.3% 74.1%, 87.5% 50.0%, 70.4% 25.9%, 42.1% 7.4%]
  - [4d6, 98.8% 88.9%, 93.8% 68.8%, 80.2% 40.7%, 51.8% 13.2%]
  - [5d6, 99.6% 95.5%, 96.9% 81.3%, 86.8% 53.9%, 59.8% 19.6%]
  source:
    document: rules
    section: 3.1.1
    heading: Skills in Scenes Success Probability Tables
    line: 101
