version: 3
id: seed_exchange
level: 1
brief: |
  hi! I help out at the seed exchange, and the shoeboxes have finally beaten us (4,000 packets and
  counting). someone's offered to build a phone app if you can sort out the API for it

  there's only one kind of user, a member, and nothing is hidden from them

  each packet has a variety, a crop type (vegetable, herb or flower) and an envelope number, which
  is written on the front and never reused. those three are compulsory. then there's harvest year
  (whole number), growing notes (bulky!! people write essays) and a status: plenty, low or gone.
  the status is just a sticker really, it can go from anything to anything

  we also keep a calendar where a swap event has a venue and an event date, but that's staying on
  the noticeboard for now. oh and everything gets an id from the server

  two things the app has to do, below. thank you!!
model:
  packet:
    fields:
      variety: required
      crop type: vegetable|herb|flower, required
      envelope number: required, unique
      harvest year: integer
      growing notes: bulky
      status: plenty|low|gone
  swap event:
    fields:
      venue: string
      event date: date
roles:
  member:
journeys:
  - says: >-
      a member opens the app with nothing in hand and browses the packets, narrowed by crop type,
      seeing variety and harvest year on each line. tap one and you get its growing notes
    by: member
    about: packet
    steps:
      - list; shows variety, harvest year; filters crop type
      - read; shows growing notes
  - says: >-
      a member at the table has just the envelope number off a packet. they type it in, check the
      variety that comes up, and change the packet's status to whichever one fits
    by: member
    about: packet
    holds: envelope number
    steps:
      - read; shows variety
      - update; sets status
