# Written by Rulebinder; the next run replaces this file. Put your own changes in authored/.
kind: stat-block
entries:
- id: average-opponent
  name: Average Opponent
  defense: 3
  wound_circles: 3
  skill_rating: 4
  suggested: true
  skills: [brawl, firearms, melee-weapons]
  powers: [force-attack, leap-attack, strike-boost]
  source: {document: rules, section: '8.6', heading: Creating Adversity, line: 851}
  facts: {hash: h4bc4016b5, numbers: [3, 4], names: [Force Attack, Leap Attack, Strike Boost]}
- id: critters
  name: Critters
  type: swarm
  defense: 2
  wound_circles: 4
  action_pool: 5
  charge_pool: 5
  strike_limit: 6
  achievement_limit: 6
  combined_achievement_limit: 6
  maneuver_limit: 5
  combined_maneuver_limit: 5
  skill_rating: 4
  skills: [quickness]
  powers: [leap-attack, skipping]
  weakness: vulnerable-to-fire
  source: {document: rules, section: 8.6.1, heading: Adversity Powers, line: 879}
  facts: {hash: h5609fe2a0, numbers: [2, 4, 5, 6], names: [Leap Attack, Skipping, fire]}
