editor:
  role: Editor
  goal: Tell which items of a travel guide its reader has marked
look: |
  The pictures show pages of a travel guide that the traveller has marked by hand. Give the ids of the items that are marked, and that the comment is about. Give none if nothing is marked.
  Items (id | day | number on the map | time | name):
  {items}
  Comment: {comment}
