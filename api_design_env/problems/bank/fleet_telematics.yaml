version: 3
world: fleet_telematics
revision: 1
split: train
brief:
  - "Axlewise tracks vans and lorries for hundreds of fleets. These are the top-voted requests on our customer ideas portal, as submitted."
  - "What Axlewise's telematics customers keep asking for, pasted from the feature request board. We've promised to ship them."
model:
  fleet:
    fields:
      name: required
  supervisor:
    fields:
      fleet: link, required
      name: required
  driver:
    fields:
      name: required
      fleet: link, required
      safety score: integer, server
      licence image: binary, bulky
  truck:
    fields:
      fleet: link, required
      plate: unique, required
      callsign: string
      odometer: integer
      fuel type: diesel|electric|gas
      lease cost: money, label finance
    transitions:
      immobilise: mobile -> immobilised
  tracker:
    fields:
      truck: link, required
      imei: unique, required
      pairing pin: unique, server, secret
      firmware: string
    transitions:
      activate: boxed -> activated
  ping:
    fields:
      tracker: link, required
      latitude: number, required
      longitude: number, required
      fix time: datetime, server
  trip:
    fields:
      truck: link, required
      driver: link, required
      distance: number, server
      departure time: datetime, server
      purpose: business|personal
      route trace: array, server, bulky
    transitions:
      submit: logged -> submitted
  harsh event:
    permanent: true
    fields:
      trip: link, required
      kind: braking|speeding|cornering, required
      excuse: string
    transitions:
      forgive: counted -> forgiven, needs a reason
  geofence:
    fields:
      fleet: link, required
      name: required
    transitions:
      archive: watching -> archived
  corner:
    fields:
      geofence: link, required
      latitude: number, required
      longitude: number, required
  defect:
    fields:
      truck: link, required
      symptom: required
      mechanic: link
      repair notes: string
    transitions:
      fix: reported -> fixed
  mechanic:
    fields:
      name: required
  tax return:
    fields:
      fleet: link, required
      quarter: required
      duty owed: money, server
  eta share:
    fields:
      share code: unique, server
      arrival time: datetime, required
      stops away: integer
  recall notice:
    fields:
      headline: required
      make: required
    transitions:
      endorse: unchecked -> endorsed
roles:
  supervisor:
    rules:
      reads truck, geofence, tax return if fleet_id == me.fleet_id; reads corner via geofence: "Obviously a supervisor gets our fleet's trucks, tax returns and geofences (corners too) and nobody else's."
      reads tracker, trip, defect via truck; reads ping via tracker; reads harsh event via trip: "Trackers, trips and defects should follow the truck's visibility, pings the tracker's, harsh events the trip's."
      reads driver.licence image if fleet_id == me.fleet_id: "A driver's licence image is for supervisors of that driver's fleet only."
  driver:
    rules:
      reads trip if driver_id == me; reads harsh event via trip: "My lads should see the trips they drove and the harsh events on them, not each other's."
      writes defect if truck.fleet_id == me.fleet_id: "They should only be able to write up a defect on a truck in their own fleet."
      writes driver if id == me; reads driver.licence image if id == me: "A driver can't edit another driver or see their licence image."
      never reads finance: "Please hide finance fields from the cab."
      never writes harsh event.forgive, truck.immobilise, defect.fix: "No letting them forgive a harsh event, immobilise a truck or fix a defect."
  unit:
    record: tracker
    says: "The tracker box itself."
    rules:
      reads ping if tracker_id == me; writes truck if id == me.truck_id: "A unit should have just its own pings, and be able to change only the truck it's fitted to."
  mechanic:
    says: "Works for the garage network that serves all fleets."
    rules:
      never reads finance, trip, ping: "The garage doesn't get finance fields, trips or pings."
  consignee:
    anonymous: true
    rules:
      never reads truck, driver, trip, ping, tracker: "People waiting on a delivery mustn't see trucks, drivers, trips, pings or trackers."
journeys:
  - by: unit
    about: ping
    steps:
      - create; sets latitude, longitude
    says:
      - "We build our own hardware and would love the unit to log a ping directly, with latitude and longitude."
    sides:
      - step 1: when retried
        says:
          - "It resends after every tunnel and you bill us per ping, so please store each just the once!"
          - "When it doesn't hear back it has another go, and those phantom extras wreck our stop times."
      - step 1: when no_retry_key
        says:
          - "We honestly don't care about dupes. Just don't make it send a nonce, there's no spare memory."
          - "Two dots in one spot hurt nobody, and our chip can't come up with per-message serials."
  - by: unit
    about: truck
    holds: id
    steps:
      - update; sets odometer
    says:
      - "Could the unit keep the odometer current on its truck? It's flashed with the truck's id. (+212 votes)"
    sides:
      - step 1: when never_reads
        says:
          - "Our data plan is upstream only, so it can't check the existing value."
          - "It wakes, shouts the number and sleeps. Downloading first isn't an option."
      - step 1: when contended
        says:
          - "The office corrects it by hand too, so if the truck changed after the unit last looked, knock the write back."
          - "It keeps clobbering our corrections with figures based on old data. We'd rather those failed."
  - by: supervisor
    about: tracker
    holds: pairing pin
    steps:
      - action activate; when tells_conflict
    says:
      - "As a supervisor I'd like to activate a tracker with only the pairing pin in the box. And tell me if I fat-fingered it versus it's already been done."
  - by: supervisor
    about: truck
    steps:
      - list; shows plate, odometer; filters fuel type; search; sort odometer
    says:
      - "We run 900 trucks. Give the supervisor a keyword search, a fuel type filter and ordering by odometer, with plate and odometer as the columns."
  - by: supervisor
    about: truck
    holds: plate
    steps:
      - read; shows callsign, status
    says:
      - "Speeding letters only give a plate. Can a supervisor jump from that to the truck's callsign and status?"
    sides:
      - step 1: when conceals
        says:
          - "Just make sure competitors typing our plates can't tell they're even on your system."
          - "Thieves would love to know which are tracked, so another fleet's should look the same as an untracked one."
      - step 1: when tells_forbidden
        says:
          - "We swap vans with a sister company, so I need 'in a different fleet' as opposed to 'never heard of it'."
          - "Today I can't tell a permissions problem from a missing van. Two errors, please."
  - by: supervisor
    about: tracker
    holds: imei
    steps:
      - list pings; shows latitude, longitude, fix time
    says:
      - "Breadcrumbs! A supervisor with just a tracker's imei should get its pings: latitude, longitude, fix time."
    sides:
      - step 1: when feed
        says:
          - "The van's still moving as I go back through them, and right now each extra screenful overlaps the last."
          - "More come in every five seconds, which shouldn't shuffle what I load next."
      - step 1: when pages
        says:
          - "Our insurer says things like 'look at page 55', so let me type that in, and show how many there are."
          - "I hate infinite scrolling. Page numbers I can skip between and a total, thanks."
  - by: supervisor
    about: truck
    holds: id
    steps:
      - action immobilise
    says:
      - "Had one nicked last week. A supervisor with the truck's id needs to immobilise it remotely."
    sides:
      - facts: truck.immobilise needs a reason
        says:
          - "It's drastic, so force whoever does it to put a reason."
          - "Our underwriter wants a reason captured each time, no exceptions."
      - says:
          - "No forms, please, it's heading for the docks."
          - "Don't make me explain myself while it drives off."
  - by: supervisor
    about: geofence
    steps:
      - create; sets name; with corners (latitude, longitude)
    says:
      - "Circles don't fit our yard. Let a supervisor draw a new geofence for the fleet and save its name and all the corners (latitude, longitude) in one hit."
  - by: supervisor
    about: geofence
    holds: id
    says:
      - "We've left a depot and the supervisor is stuck with its geofence. They have the id."
    sides:
      - steps: delete
        says:
          - "Why is there no delete? We want it obliterated."
          - "The site was confidential and our contract says to erase it fully."
      - facts: geofence is permanent
        steps: action archive
        says:
          - "Let them archive it, but never let any geofence be destroyed; old invoices rely on them."
          - "An archive button would do. Every geofence has to be kept for waiting-time claims."
  - by: supervisor
    about: harsh event
    steps:
      - watch
      - read; shows kind, trip.departure time
    says:
      - "Our supervisor's coaching software should find out about each new harsh event and pull its kind and the trip's departure time."
    sides:
      - step 1: when push
        says:
          - "We'll give you a place on our cloud to hit. It might be a crash, so right away."
          - "Can you fire it over to our server as it happens? Even a minute is too slow."
      - step 1: when poll
        says:
          - "Our IT guy won't open the firewall for anybody, so it'll have to come asking for the latest."
          - "It's a desktop program you couldn't reach. Happy for it to fetch what's changed every so often."
  - by: driver
    about: harsh event
    holds: id
    steps:
      - update; sets excuse
      - by supervisor; holds id; read; shows kind, excuse
      - action forgive
      - by driver; read; shows status
    says:
      - "A deer ran out and Mick lost his bonus. With a harsh event's id the driver should add an excuse; the supervisor, sent that id, reads kind and excuse and can forgive it with a reason; then the driver sees its status."
  - by: driver
    about: trip
    steps:
      - list; shows distance, purpose; filters departure time range
      - update; sets purpose
    says:
      - "For the taxman, a driver wants their trips (years of them) cut to a departure time window, showing distance and purpose, and to change the purpose on one."
  - by: driver
    about: trip
    steps:
      - list; shows distance; where status == 'logged'
      - action submit
    says:
      - "Month end is painful. Show a driver only their trips still marked logged, possibly hundreds, with distance, and let them submit a bunch."
    sides:
      - step 2: when all_or_nothing
        says:
          - "Payroll can't cope with half a claim, so if one's bad, bounce the bunch."
          - "It should be the full set going in or nothing going in."
      - step 2: when one_by_one
        says:
          - "One dodgy trip shouldn't sink the other forty. Just highlight it."
          - "Take the ones you can and tell them which you couldn't."
  - by: supervisor
    about: trip
    holds: id
    steps:
      - read; shows route trace, driver.name
    says:
      - "When a customer swears we never turned up, the supervisor has the trip's id and needs its route trace and the driver's name."
  - by: driver
    about: driver
    holds: id
    steps:
      - update; sets licence image
    says:
      - "I'm tired of photocopying. Each driver knows their id, so let them upload their own licence image."
  - by: driver
    about: truck
    holds: plate
    steps:
      - create defects; sets symptom
      - by mechanic; holds defects.id; read defects; shows symptom, truck.plate
      - action fix; of defects
    says:
      - "Paperless walkarounds: the driver, with only the plate of one of our trucks, reports a defect and its symptom. The mechanic gets the defect's id, sees the symptom and the truck's plate, and presses fix."
  - by: mechanic
    about: defect
    steps:
      - list; shows symptom, truck.plate; filters status
    says:
      - "Garage here. Any chance a mechanic could see the defects (it's a long list) filtered on status, with symptom and the truck's plate?"
    sides:
      - facts: mechanic reads defect if mechanic_id == me
        says:
          - "We're independent franchisees, so no mechanic should ever be able to open a defect that's booked to a different mechanic, or to none."
          - "Lock it down app-wide to defects where I'm the mechanic; people are pinching jobs."
      - says:
          - "All of them, please, not just mine. Whoever's free grabs the next."
          - "Night shift finishes day shift's work, so include everybody's jobs."
  - by: mechanic
    about: defect
    holds: id
    steps:
      - update; sets repair notes
      - action fix
      - by supervisor; holds id; read; shows status, repair notes
    says:
      - "Close the loop, please: from a defect's id the mechanic types repair notes, then hits fix, and our supervisor, emailed the id, can read the status and repair notes."
  - by: mechanic
    about: defect
    holds: id
    steps:
      - read; shows symptom, truck.callsign
    says:
      - "On a roadside callout the mechanic has a defect's id, nothing more, and wants the symptom and the truck's callsign."
    sides:
      - step 1: shows truck.odometer; when one_trip
        says:
          - "Throw in the truck's odometer and make it one download. Laybys have awful coverage."
          - "Plus the truck's odometer, without a second request, as we're on satellite at a pound a go."
      - facts: mechanic never reads truck.odometer
        says:
          - "But stop mechanics seeing a truck's odometer anywhere; they use it to upsell."
          - "A truck's odometer reveals how busy we are, and no mechanic should get it, ever."
  - by: supervisor
    about: tax return
    steps:
      - create; sets quarter; shows duty owed
    says:
      - "Fuel duty takes me a weekend. I'd pay extra if a supervisor could start a new tax return for the fleet, pick the quarter and get the duty owed."
    sides:
      - step 1: when later
        then: read; shows duty owed
        says:
          - "I know crunching that many miles takes a good while. I'll happily check in after lunch."
          - "Your rep said it's a half-hour job, so let me kick it off and collect the result later."
      - step 1: when at_once
        says:
          - "You already have running totals, so I expect it in the response, no 'we'll get back to you'."
          - "Our accounts macro makes one call and needs the number from that."
  - by: consignee
    about: eta share
    holds: share code
    steps:
      - read; shows arrival time, stops away
    says:
      - "Stop the 'where's my sofa' calls: a consignee with only a share code should see the eta share's arrival time and stops away."
    sides:
      - step 1: when bookmark
        says:
          - "It's harmless info, so a tappable link with the code in it that they can refresh all day."
          - "They'll want to forward the page to whoever's home, code and all."
      - facts: eta share.share code is secret
        says:
          - "We haul bullion. That code is top secret and can't be sitting in address bars."
          - "Anyone who got the code from a log could plan a hijack, so protect it properly."
  - by: mechanic
    about: recall notice
    holds: id
    says:
      - "Manufacturers' mailings give our mechanic the id of a recall notice."
    sides:
      - steps: action endorse
        says:
          - "We need an official way to endorse it, once only, for the roadworthiness people."
          - "He should endorse it as a real sign-off that can't be reversed."
      - facts: recall notice.status is a free label
        steps: update; sets status
        says:
          - "Just let him edit the status however he fancies. We use it like a highlighter."
          - "No approval flow, please, only a status he can switch to and fro."
  - by: consignee
    about: recall notice
    steps:
      - list; shows headline; filters make
    says:
      - "Our clients ask about safety. Could a consignee browse the big archive of recall notices without logging in, filtered to one make, headline showing?"
  - by: supervisor
    about: driver
    steps:
      - list; shows name, safety score; where fleet_id == me.fleet_id; sort safety score
    says:
      - "League table! The supervisor sees only our own fleet's drivers (we have 1,200), name and safety score, ranked on the score."
