version: 1
id: stockroom_inventory
difficulty: medium
brief: |-
  A bicycle repair chain never knows which spares it has, so its mechanics are getting handheld scanners.

  A part has a barcode, a name, a shelf and a unit cost. The server works out each part's quantity, a whole number, from its movements.

  A movement belongs to one part and records stock coming in or going out. It has a change, which is a whole number above or below zero, and a reason. The server notes when it was created.
resources:
  part:
    also: [spare, spare part, item, product]
    fields:
      barcode: {type: string, also: [bar code, sku, code, ean]}
      name: {type: string, also: [title, label]}
      shelf: {type: string, also: [location, bin, shelf location]}
      unit cost: {type: money, also: [price, unit price]}
    server_fields:
      quantity: {type: integer, also: [stock, on hand, quantity on hand, stock level]}
  movement:
    parent: part
    also: [stock movement, adjustment, transaction]
    fields:
      change: {type: integer, also: [delta, quantity, quantity change, amount]}
      reason: {type: string, also: [note, cause, description]}
    server_fields:
      created: {type: datetime, also: [recorded, timestamp, create time]}
constraints:
  - says: The stock manager adds a part. If another part already has that barcode, the new one is refused as a duplicate.
    needs: [{do: create, to: part, demands: [conflict]}]
  - says: Mechanics list the parts by shelf or barcode, and open a single part to see how many are left.
    needs: [{do: list, to: part, filters: [shelf, barcode]}, {do: read, to: part}]
  - says: When they only half remember what a thing is called, they search the parts by free text.
    needs: [{do: search, to: part}]
  - says: >-
      A manager can edit one part. If a colleague has changed it since it was loaded, the edit must
      fail instead of wiping out theirs.
    needs: [{do: update, to: part, demands: [precondition]}]
  - says: When a supplier's prices go up, the manager changes the unit cost of many parts in one request.
    needs: [{do: update, to: part, bulk: true, takes: [unit cost]}]
  - says: >-
      A mechanic records a movement with each scan. The signal in the basement is poor and scanners
      resend, so a retried request must not be counted twice.
    needs: [{do: create, to: movement, verbs: [record, adjust], demands: [idempotency]}]
  - says: A part's movements can be listed, and none is ever edited or deleted.
    needs: [{do: list, to: movement}]
    forbids: [{do: update, to: movement}, {do: delete, to: movement}]
  - says: Ordering from suppliers is still done by telephone.
