version: 1
id: plant_care
difficulty: easy
brief: >-
  Our app helps forgetful people keep their houseplants alive. The owner gives each plant a
  nickname, a species and the room where it stands. The server keeps track of when the plant was
  last watered, and nobody types that in.
resources:
  plant:
    also: [houseplant, house plant]
    fields:
      nickname: {type: string, also: [name, label]}
      species: {type: string, also: [species name, variety, type, kind]}
      room: {type: string, also: [location, place, room name]}
    server_fields:
      last watered: {type: datetime, also: [last watering, last watered date, watered on]}
constraints:
  - says: Owners add a plant when they bring one home.
    needs: [{do: create, to: plant}]
  - says: They can list their plants, filtered by room, and open a single plant for a closer look.
    needs: [{do: list, to: plant, filters: [room]}, {do: read, to: plant}]
  - says: They press one big button to water a plant, and the server notes the time.
    needs: [{do: action, to: plant, verbs: [water, watering, irrigate]}]
  - says: A plant's nickname and room can be changed.
    needs: [{do: update, to: plant, takes: [nickname, room]}]
  - says: If the worst happens, the owner deletes the plant.
    needs: [{do: delete, to: plant}]
