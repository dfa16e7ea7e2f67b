version: 3
id: scooter_sharing
level: 8
brief: |
  Discovery workshop, scooter sharing relaunch. Notes typed up from the whiteboards.
  In the room: product, street operations, customer care, firmware, legal.
  Goal for the day: agree enough that somebody can go away and design the API.

  WHO CALLS IT (five roles, agreed)
  * rider: the public, on the phone app
  * mechanic: out in the van, with a handheld
  * support agent: customer care desk
  * fleet manager: runs the city
  * tracker: the box bolted inside each scooter. Not a person, but gets its own role.

  NOUNS (yellow stickies)
  Convention on the wall: "must" = required on creation, "auto" = only the server sets it, no type
  given = text. Everything gets an auto id.
  * zone: name (must), speed limit (integer), boundary (an object, bulky: thousands of points)
  * scooter: plate (must, unique, painted on the stem), serial number (must, unique), zone (must,
    link), battery level (integer), latitude and longitude (decimals), purchase price (money), status
  * account: one per rider. Display name (must), email (must, unique), phone, risk flag (boolean)
  * ride: account (must, link), scooter (must, link), start time (auto, timestamp), fare (auto, money),
    route trace (auto, an object, bulky), share code (auto, unique), status
  * fault: scooter (must, link), part (must; brakes, tyres, lights or frame), details, repair cost
    (money), status
  * refund: ride (must, link), amount (must, money), explanation
  * payment card: account (must, link), last digits, vault token (must)
  * usage report: zone (must, link), start date and end date (both must, dates), ride count (auto,
    integer), revenue (auto, money)
  * promotion: slogan, discount (money). Marketing's; parked.
  * depot: address, bay count (integer). Parked too.

  STATES (blue stickies)
  * Scooter starts out stored. Deploy: stored to available. Recall: available to stored. Retire: stored
    or available to retired, and finance insist on a reason for that one.
  * Ride starts out active. Finish: active to finished. Void: active or finished to voided, reason
    needed.
  * Those verbs are the only way that either status moves; no reason unless noted.
  * Long argument about a workflow for faults. Outcome: none. A fault's status is a plain tag (open,
    waiting or fixed), any value to any other.

  WHAT HURTS TODAY
  * Vans spend half the shift in underground car parks. Whatever a mechanic looks at, list or single
    record, has to fill from one request.
  * New rides land several times a second. Anyone scrolling a list of rides, however it is narrowed,
    gets repeats and gaps today. Must stop, for every role.
  * Fleet managers overwrite each other on zones. Wanted: an edit to a zone is turned away if somebody
    else has saved it since it was loaded. Nobody has seen this on other records.
  * A usage report grinds for a quarter of an hour, far longer than a connection stays up.

  FIRMWARE'S CORNER
  * Tracker is transmit-only. It can't fetch anything, and throws replies away.
  * Flashed at the factory with its scooter's serial number. Never told any id.

  LEGAL'S TEN MINUTES (took forty)
  * Personal data = an account's display name, email, phone and risk flag, and a ride's route trace.
  * Mechanics and trackers see none of it. Fleet managers none of it except route traces. Support
    agents all of it. Riders see their own, bar the risk flag.
  * Commercial figures = purchase price, repair cost, revenue. Fleet managers only. (Mechanics
    objected. Amended: they may also see repair cost.)
  * Vault token is a secret. So is the share code, which reaches riders by SMS and lets the friend it
    was sent to follow the ride. Plates and serial numbers are not.
  * Rides and refunds are tax records, never to be destroyed. Same for scooters, even retired ones.
  * A payment card is the opposite: once removed, it has to be truly gone.

  WHO MAY DO WHAT (dot vote, unanimous)
  * Risk flag: set by support agents, nobody else. Voiding a ride: likewise.
  * Retiring a scooter, setting a speed limit: fleet managers, nobody else.
  * Battery level, latitude, longitude: only ever written by the tracker.
  * Deploy and recall: mechanics and fleet managers are allowed, the other three aren't.
  * Repair cost and a fault's status: only a mechanic sets these.

  AFTERNOON: WALK-THROUGHS
  For each we wrote down what the caller has at the start. Assume nothing beyond that.
model:
  zone:
    fields:
      name: required
      speed limit: integer
      boundary: object, bulky
  scooter:
    permanent: true
    fields:
      plate: required, unique
      serial number: required, unique
      zone: link, required
      battery level: integer
      latitude: number
      longitude: number
      purchase price: money, label commercial
      status: stored|available|retired
    transitions:
      deploy: stored -> available
      recall: available -> stored
      retire: stored|available -> retired, needs a reason
  account:
    fields:
      display name: required, label personal
      email: required, unique, label personal
      phone: label personal
      risk flag: boolean, label personal
  ride:
    permanent: true
    fields:
      account: link, required
      scooter: link, required
      start time: datetime, server
      fare: money, server
      route trace: object, server, bulky, label personal
      share code: unique, server, secret
      status: active|finished|voided
    transitions:
      finish: active -> finished
      void: active|finished -> voided, needs a reason
  fault:
    fields:
      scooter: link, required
      part: brakes|tyres|lights|frame, required
      details: string
      repair cost: money, label commercial
      status: open|waiting|fixed
  refund:
    permanent: true
    fields:
      ride: link, required
      amount: money, required
      explanation: string
  payment card:
    fields:
      account: link, required
      last digits: string
      vault token: required, secret
  usage report:
    fields:
      zone: link, required
      start date: date, required
      end date: date, required
      ride count: integer, server
      revenue: money, server, label commercial
  promotion:
    fields:
      slogan: string
      discount: money
  depot:
    fields:
      address: string
      bay count: integer
roles:
  rider:
    record: account
    rules:
      - reads account.display name, account.email, account.phone if id == me
      - reads ride.route trace if account_id == me
      - never reads account.risk flag, scooter.purchase price, fault.repair cost, usage report.revenue
      - never writes account.risk flag, zone.speed limit, scooter.battery level, scooter.latitude,
        scooter.longitude, fault.repair cost, fault.status, ride.void, scooter.retire, scooter.deploy,
        scooter.recall
  mechanic:
    rules:
      - never reads account.display name, account.email, account.phone, account.risk flag, ride.route
        trace, scooter.purchase price, usage report.revenue
      - never writes account.risk flag, zone.speed limit, scooter.battery level, scooter.latitude,
        scooter.longitude, ride.void, scooter.retire
  support agent:
    rules:
      - never reads scooter.purchase price, fault.repair cost, usage report.revenue
      - never writes zone.speed limit, scooter.battery level, scooter.latitude, scooter.longitude,
        fault.repair cost, fault.status, scooter.retire, scooter.deploy, scooter.recall
  fleet manager:
    rules:
      - never reads account.display name, account.email, account.phone, account.risk flag
      - never writes account.risk flag, scooter.battery level, scooter.latitude, scooter.longitude,
        fault.repair cost, fault.status, ride.void
  tracker:
    record: scooter
    rules:
      - never reads account.display name, account.email, account.phone, account.risk flag, ride.route
        trace, scooter.purchase price, fault.repair cost, usage report.revenue
      - never writes account.risk flag, zone.speed limit, fault.repair cost, fault.status, ride.void,
        scooter.retire, scooter.deploy, scooter.recall
journeys:
  - says: >-
      Kerbside check. Rider has a plate, from the QR sticker, which is only a link and has to work when
      opened. Sees that scooter's battery level and status, plus its zone's speed limit.
    by: rider
    about: scooter
    holds: plate
    steps:
      - read; shows battery level, status, zone.speed limit; when bookmark
  - says: >-
      Setting off. Rider has their account id and a plate. Creates a ride for that account on that
      scooter; the meter on screen needs the start time straight back in the reply. At the far end,
      finishes the ride. If finishing fails, app must know which it was: no such ride, or ride not active.
    by: rider
    about: ride
    holds: account.id, scooter.plate
    steps:
      - create; sets account, scooter; shows start time; when at_once; where account_id == me
      - action finish; when tells_conflict
  - says: >-
      History. Rider has their account id. Scrolls that account's rides (commuters have thousands):
      start time, fare, scooter's plate. Taps one for its route trace.
    by: rider
    about: account
    holds: id
    steps:
      - list rides; shows start time, fare, scooter.plate; when feed; where account_id == me
      - read rides; shows route trace; where account_id == me
  - says: >-
      "Follow me home". Another rider has been given a share code. Sees the ride's status and its
      scooter's latitude and longitude. Legal: a code that this rider isn't allowed to use must look
      exactly like one that was never issued.
    by: rider
    about: ride
    holds: share code
    steps:
      - read; shows status, scooter.latitude, scooter.longitude; when conceals
  - says: >-
      Wallet. Rider has their account id. Lists its payment cards (short, five tops) showing last
      digits, picks one, removes it.
    by: rider
    about: account
    holds: id
    steps:
      - list payment cards; shows last digits; when few; where account_id == me
      - delete payment cards
  - says: >-
      "Something's broken" form. One widget, embedded for both riders and support agents, same calls
      for either. Has a plate. Creates a fault on that scooter with part and details.
    by: rider, support agent
    about: fault
    holds: scooter.plate
    steps:
      - create; sets scooter, part, details
  - says: >-
      Heartbeat. Tracker has what it was flashed with. Every thirty seconds, overwrites its scooter's
      battery level, latitude and longitude.
    by: tracker
    about: scooter
    holds: serial number
    steps:
      - update; sets battery level, latitude, longitude; when never_reads
  - says: >-
      Night round. Mechanic starts empty-handed. Lists scooters narrowed by status and battery level;
      rows show plate, latitude, longitude, zone's name. Ticks a vanload and recalls them. One that
      fails mustn't stop the others, and the handheld has to show which failed.
    by: mechanic
    about: scooter
    steps:
      - list; shows plate, latitude, longitude, zone.name; filters status, battery level; when one_trip
      - action recall; when one_by_one
  - says: >-
      Repairs. Mechanic starts empty-handed. Lists faults narrowed by status and part; rows show details
      and the scooter's plate. Picks one, updates its status and repair cost.
    by: mechanic
    about: fault
    steps:
      - list; shows details, scooter.plate; filters status, part; when one_trip
      - update; sets status, repair cost
  - says: >-
      Back on the street. Mechanic has a serial number. Looks at the scooter's battery level together
      with its zone's name and boundary, then deploys it.
    by: mechanic
    about: scooter
    holds: serial number
    steps:
      - read; shows battery level, zone.name, zone.boundary; when one_trip
      - action deploy
  - says: >-
      "I was overcharged". Support agent has the caller's email. Sees the account's display name and
      risk flag, then scrolls its rides narrowed by start time, with fare and status on each. Picks one
      and creates a refund on it: amount, explanation.
    by: support agent
    about: account
    holds: email
    steps:
      - read; shows display name, risk flag
      - list rides; shows fare, status; filters start time; when feed
      - create rides.refunds; sets ride, amount, explanation
  - says: >-
      Fraud alert. Support agent has a ride id. Sees the route trace and the account's phone. Rides in
      partner cities are off limits, and on opening one the desk needs "pass this on" to be a different
      outcome from "no such ride". Voids the ride, then sets the account's risk flag.
    by: support agent
    about: ride
    holds: id
    steps:
      - read; shows route trace, account.phone; when tells_forbidden
      - action void
      - update account; sets risk flag
  - says: >-
      Wall display. Fleet manager, no starting point. Scrolls all the rides in the city, narrowed by
      status: start time, fare, scooter's plate.
    by: fleet manager
    about: ride
    steps:
      - list; shows start time, fare, scooter.plate; filters status; when feed
  - says: >-
      Write-off. Fleet manager, no starting point. Lists scooters by a range of purchase price, showing
      serial number and status. Wants "page 12 of 90, 4,471 scooters" and to hop to any page. Selects a
      batch and retires it. The insurer takes the batch as one claim, so all get retired or none do.
    by: fleet manager
    about: scooter
    steps:
      - list; shows serial number, status; filters purchase price range; when pages
      - action retire; when all_or_nothing
  - says: >-
      Council changes the rules. Fleet manager, no starting point. Lists the zones (short, about twenty)
      with name and speed limit. Opens one to see its boundary, edits speed limit and boundary.
    by: fleet manager
    about: zone
    steps:
      - list; shows name, speed limit; when few
      - read; shows boundary
      - update; sets speed limit, boundary; when contended
  - says: >-
      Month end. Fleet manager has a zone id. Asks for a usage report on that zone with a start date and
      end date. Reads off ride count and revenue once they exist.
    by: fleet manager
    about: usage report
    holds: zone.id
    steps:
      - create; sets zone, start date, end date; shows ride count, revenue; when later
      - read; shows ride count, revenue
