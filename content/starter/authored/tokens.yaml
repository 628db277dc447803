# yaml-language-server: $schema=../schemas/token.entries.schema.json
kind: token
entries:
  - name: Star
    quantity: 6

  - name: First Moth
    icon: butterfly
