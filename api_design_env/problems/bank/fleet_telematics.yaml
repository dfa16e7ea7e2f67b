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
      archive: watching -> archived, hides it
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
        stories:
          - "We build our own boxes and would love the box itself to post each new GPS position, just how far north and how far east. Thing is, it sends again after every tunnel if it didn't hear back, and you bill us by the position. We only want to pay for each one once!"
          - "Our map shows vans \"parked\" in dead spots, because the on-board device keeps re-sending one location report until it's acknowledged and you store every copy. When the device adds a report, with its two coordinates, please spot that it's the same one. Fix time can stay your job."
      - step 1: when no_retry_key
        says:
          - "We honestly don't care about dupes. Just don't make it send a nonce, there's no spare memory."
          - "Two dots in one spot hurt nobody, and our chip can't come up with per-message serials."
        stories:
          - "We build our own boxes and would love the box itself to post each new GPS position, just how far north and how far east. It may send again after a tunnel and we honestly don't care. Just don't make it invent a serial for every message, there's no spare memory."
          - "Your competitor insists on a unique token with every location report, which is why we left them: our 2014 on-board devices can't make one. Let the device add a report with its two coordinates and nothing more. The odd extra dot on the map bothers nobody."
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
        stories:
          - "Could the box in the cab keep the mileage current on the vehicle it's fitted to? It's flashed with the vehicle's id. Our SIM plan is upstream only, so it will never know what figure you're holding; it just sends the new one. (+212 votes)"
          - "Our telematics device has a transmitter and no receiver, so please don't expect it to fetch the lorry's record first. It has the lorry's id and writes in the total miles on the clock. Fuel type is nothing to do with it."
      - step 1: when contended
        says:
          - "The office corrects it by hand too, so if the truck changed after the unit last looked, knock the write back."
          - "It keeps clobbering our corrections with figures based on old data. We'd rather those failed."
        stories:
          - "Could the box in the cab keep the mileage current on the vehicle it's fitted to? It's flashed with the vehicle's id. The office corrects that figure by hand too, so if the vehicle's been changed since the box last looked, knock the box's figure back. (+212 votes)"
          - "We swapped a dashboard, typed in the right miles on the clock, and a minute on the telematics device put its old count over the top. It should still write that figure, by the lorry's id, but be refused when it's working from an out-of-date copy of the lorry."
  - by: supervisor
    about: tracker
    holds: pairing pin
    steps:
      - action activate; when tells_conflict
    says:
      - "As a supervisor I'd like to activate a tracker with only the pairing pin in the box. And tell me if I fat-fingered it versus it's already been done."
    stories:
      - "I manage the fleet, and I'd like to switch on a new box using only the setup PIN on the slip in its carton. When it doesn't work, tell me whether I fat-fingered the PIN or the box has been switched on already. Right now it's the same red cross."
      - "Transport manager here. Spent an hour retyping a pairing pin for a device that my colleague had already brought into service, because \"unknown pin\" and \"already done\" look identical. Please separate them. And the pin should be all I need to bring one into service; the imei sticker's too small to read."
  - by: supervisor
    about: truck
    steps:
      - list; shows plate, odometer; filters fuel type; search; sort odometer
    says:
      - "We run 900 trucks. Give the supervisor a keyword search, a fuel type filter and ordering by odometer, with plate and odometer as the columns."
    stories:
      - "We run 900 vehicles and I'm the one in charge of them. Give me a box to type words in, a way to see only diesel, electric or gas, and ordering by mileage. Columns: reg number and mileage."
      - "Lease cost is clutter on this screen. What a transport manager wants, going through hundreds of lorries, is the registration and the miles on the clock, ranked by those miles, narrowed by what they run on, with free-text search."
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
        stories:
          - "Speeding letters only give a reg number. As the person in charge of the fleet, can I jump from that to the vehicle's radio name and whether it's able to move or locked down? Just make sure a competitor typing in our regs gets what they'd get for a made-up one."
          - "We do covert work, and nobody outside should be able to test whether a lorry is on Axlewise at all, so treat other fleets' number plates as unknown. For our own, the transport manager enters just the plate and gets what we call it on the radio and its current state. No need for the odometer."
      - step 1: when tells_forbidden
        says:
          - "We swap vans with a sister company, so I need 'in a different fleet' as opposed to 'never heard of it'."
          - "Today I can't tell a permissions problem from a missing van. Two errors, please."
        stories:
          - "Speeding letters only give a reg number. As the person in charge of the fleet, can I jump from that to the vehicle's radio name and whether it's able to move or locked down? We swap vans with a sister company, so I need \"that's in another fleet\" to come out different from \"never heard of it\"."
          - "When the transport manager enters a number plate, all she has, she should get what we call that lorry on the radio and its current state. If it fails she can't tell a typo from a hire vehicle that's on somebody else's account. Please say which! No need for the odometer."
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
        stories:
          - "Breadcrumbs! I run the fleet, and with just the IMEI off one of our boxes I want its GPS positions: both coordinates and when each was taken. The van's still driving as I go back through them, and right now each extra screenful overlaps the last."
          - "A new location report lands every five seconds, and it shouldn't make our transport manager lose her place or skip any as she scrolls. She starts from a device's imei, nothing else, and reads how far north, how far east and the timestamp on each. Firmware can stay off this view."
      - step 1: when pages, counted
        says:
          - "Our insurer says things like 'look at page 55', so let me type that in, and show how many there are."
          - "I hate infinite scrolling. Page numbers I can skip between and a total, thanks."
        stories:
          - "Breadcrumbs! I run the fleet, and with just the IMEI off one of our boxes I want its GPS positions: both coordinates and when each was taken. Our insurer says things like \"look at sheet 55\", so let me go straight there, and show how many positions there are in all."
          - "Please ditch the infinite scroll. Our transport manager starts from a device's imei, nothing else, and reads how far north, how far east and the timestamp on each of its location reports. She wants \"48,210 results\" at the top and numbered buttons to hop about with."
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
        stories:
          - "Had one nicked last week. Whoever's in charge of the fleet should be able to cut a vehicle's engine remotely, given its id. It's drastic, though, so never let anyone do it without putting down why."
          - "Somebody disabled a lorry full of salmon and to this day we don't know what for. Make an explanation compulsory, every time. Otherwise keep it as is: transport manager, lorry's id, and it won't start."
      - says:
          - "No forms, please, it's heading for the docks."
          - "Don't make me explain myself while it drives off."
        stories:
          - "Had one nicked last week. Whoever's in charge of the fleet should be able to cut a vehicle's engine remotely, given its id. And don't stop to ask me why, it's heading for the docks!"
          - "Our last supplier had a mandatory justification box, and the thief was over the bridge before I'd filled it in. As transport manager I want to give the lorry's id, nothing else, and have it disabled."
  - by: supervisor
    about: geofence
    steps:
      - create; sets name; with corners (latitude, longitude)
    says:
      - "Circles don't fit our yard. Let a supervisor draw a new geofence for the fleet and save its name and all the corners (latitude, longitude) in one hit."
    stories:
      - "Circles don't fit our yard. Let whoever runs the fleet draw a new zone on the map and save it in one hit: what it's called, plus every point of the outline with its two coordinates."
      - "Our transport manager's browser died halfway through adding a boundary's points and left us with a triangle. A new geofence should go in as a single save, with its label and all its vertices, each one as how far north and how far east."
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
        stories:
          - "We've left a depot and its zone is still cluttering the map. I run the fleet and I've got the zone's id. I don't want it tucked away in some old-stuff folder, I want it obliterated."
          - "One of our map boundaries outlines an ex-employee's house, and his solicitor says that hiding it isn't enough. The transport manager needs to take that geofence's id and wipe it out for good."
      - facts: geofence is permanent
        steps: action archive
        says:
          - "Let them archive it, but never let any geofence be destroyed; old invoices rely on them."
          - "An archive button would do. Every geofence has to be kept for waiting-time claims."
        stories:
          - "We've left a depot and its zone is still being watched. I run the fleet and I've got the zone's id, so let me shelve it. But never let any zone be destroyed, by anyone; our old invoices rely on them."
          - "A temp once wiped a map boundary that we needed in court, so please make it impossible to erase geofences at all. When one's finished with, the transport manager should use its id to put it away in storage, no longer watched."
  - by: supervisor
    about: harsh event
    steps:
      - watch; for new
      - read; shows kind, trip.departure time
    says:
      - "Our supervisor's coaching software should find out about each new harsh event and pull its kind and the trip's departure time."
    sides:
      - step 1: when push
        says:
          - "We'll give you a place on our cloud to hit. It might be a crash, so right away."
          - "Can you fire it over to our server as it happens? Even a minute is too slow."
        stories:
          - "Our fleet manager's coaching software should hear about each new harsh-driving event, then pull whether it was braking, speeding or cornering, and when that journey set off. It might be a crash, so we'll give you a place on our cloud to hit the moment it happens."
          - "We're sick of our script asking \"anything new?\" all day. You call us, please, whenever a harsh event is recorded. Logged in as the transport manager, the script will then look up what sort it was and the time its trip began. Route trace not required."
      - step 1: when poll
        says:
          - "Our IT guy won't open the firewall for anybody, so it'll have to come asking for the latest."
          - "It's a desktop program you couldn't reach. Happy for it to fetch what's changed every so often."
        stories:
          - "Our fleet manager's coaching software should hear about each new harsh-driving event, then pull whether it was braking, speeding or cornering, and when that journey set off. Our IT guy won't open the firewall for anybody, so it'll have to come and ask what's turned up since last time."
          - "You offered to call our server, but it's a PC under a desk with no public address. Logged in as the transport manager, it'll check in every so often for harsh events it hasn't had yet, then look up what sort each was and the time its trip began."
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
    stories:
      - "A deer ran out and Mick lost his bonus. Whoever was at the wheel should be able to take the id of that harsh braking event and write their side of the story on it. The fleet manager, sent just that id, reads what sort of rough driving it was and the story, and lets it off, saying why. Then Mick looks to see whether it still counts."
      - "I drive for a living and I'd like to see whether a harsh event has been waived. I'd put my explanation on it first, using its id. My transport manager gets only the id, sees whether it was braking, speeding or cornering and what I wrote, and waives it, giving her grounds. Beats arguing about my safety score in the canteen."
  - by: driver
    about: trip
    steps:
      - list; shows distance, purpose; filters departure time range
      - update; sets purpose
    says:
      - "For the taxman, a driver wants their trips (years of them) cut to a departure time window, showing distance and purpose, and to change the purpose on one."
    stories:
      - "For the taxman, those of us behind the wheel need our journeys (years of them) cut down to the ones that set off between two dates, showing how far each was and whether it's business or personal. And let me switch one from personal to business."
      - "I'm a van courier and my school run is down as work. I want to fix that on the one trip, picking it from my long history with a from and to on when I left. Each line needs the miles and the work-or-private flag. Don't bother with the route trace there."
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
        stories:
          - "Month end is painful for those of us behind the wheel. Show me only my journeys that I haven't handed in yet, could be hundreds, with how far each was, and let me hand in a bunch. Payroll can't cope with half a claim, so if one's bad, bounce the bunch."
          - "I sent in thirty trips, nineteen went, and I spent Sunday working out which. I'd rather none went unless they all do. I'm a van courier, and I pick them off a long list that should have just the ones still sitting at logged, with the miles. Purpose isn't needed on it."
      - step 2: when one_by_one
        says:
          - "One dodgy trip shouldn't sink the other forty. Just highlight it."
          - "Take the ones you can and tell them which you couldn't."
        stories:
          - "Month end is painful for those of us behind the wheel. Show me only my journeys that I haven't handed in yet, could be hundreds, with how far each was, and let me hand in a bunch. One dodgy journey shouldn't sink the other forty; just highlight it."
          - "I sent in thirty trips and got all thirty back over one. Take the good ones and give me a result for each! I'm a van courier, and I pick them off a long list that should have just the ones still sitting at logged, with the miles."
  - by: supervisor
    about: trip
    holds: id
    steps:
      - read; shows route trace, driver.name
    says:
      - "When a customer swears we never turned up, the supervisor has the trip's id and needs its route trace and the driver's name."
    stories:
      - "When a customer swears we never turned up, I, as the one running the fleet, have the journey's id and need the line it drew on the map, plus the name of who was at the wheel."
      - "Got a bus-lane fine we think is wrong. Let the transport manager open one trip by id and see exactly which roads it took and who drove, by name. Distance is beside the point for this."
  - by: driver
    about: driver
    holds: id
    steps:
      - update; sets licence image
    says:
      - "I'm tired of photocopying. Each driver knows their id, so let them upload their own licence image."
    stories:
      - "I'm tired of photocopying. Everyone who drives for us knows their own id, so let them upload a picture of their driving permit to their own profile themselves."
      - "HGV man here, just renewed my photocard. Can I snap it and put it on my own record, by my id, from the cab? At my last firm you had to bring it in to a supervisor on your day off."
  - by: driver
    about: truck
    holds: plate
    steps:
      - create defects; sets symptom
      - by mechanic; holds defects.id; read defects; shows symptom, truck.plate
      - action fix; of defects
    says:
      - "Paperless walkarounds: the driver, with only the plate of one of our trucks, reports a defect and its symptom. The mechanic gets the defect's id, sees the symptom and the truck's plate, and presses fix."
    stories:
      - "Paperless walkarounds, please. Whoever's taking one of our vehicles out has only its reg number, and reports a new fault on it, describing what's wrong. The garage's technician gets just the fault's id, sees the description and the reg, and marks it as repaired."
      - "Workshop here. Text our fitter a defect's id and nothing else; he'll read what's been noticed and the lorry's registration, then sign it off as mended. It starts with the person driving, who raises it against their own fleet's lorry by number plate, saying what they noticed. The carbon-copy pad can go in the bin."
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
        stories:
          - "Garage here. We're independent franchisees, so none of our technicians should ever get at a fault unless it's booked to them personally, not even an unbooked one. Each needs their own long list, narrowed to open or repaired, with what's wrong and the vehicle's reg."
          - "Another fitter has been poaching my work. Lock every defect, everywhere, so that the only fitter who can see it is the one assigned. Then give me my hundreds, with a reported/fixed filter, the complaint and the lorry's registration. Repair notes needn't be on the list."
      - says:
          - "All of them, please, not just mine. Whoever's free grabs the next."
          - "Night shift finishes day shift's work, so include everybody's jobs."
        stories:
          - "Garage here. Whoever's free grabs the next job, so our technicians need to see all the faults, no matter who they're booked to. It's a long list; let them narrow it to open or repaired, with what's wrong and the vehicle's reg."
          - "Please ignore the request to lock each defect to its own fitter; we cover for each other. As a fitter I want to leaf through all the thousands, with a reported/fixed filter, the complaint and the lorry's registration."
  - by: mechanic
    about: defect
    holds: id
    steps:
      - update; sets repair notes
      - action fix
      - by supervisor; holds id; read; shows status, repair notes
    says:
      - "Close the loop, please: from a defect's id the mechanic types repair notes, then hits fix, and our supervisor, emailed the id, can read the status and repair notes."
    stories:
      - "Close the loop, please. From a fault's id, the garage's technician writes up what work was done, and after that marks it as repaired. Our fleet manager, emailed just the id, can then see where it stands and the write-up."
      - "As transport manager I ring the workshop daily to ask if it's done and what they did. I'd rather open the defect by its id and read both. So have the fitter, by that id, type in an account of the job and then sign it off as mended. I already know the symptom."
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
        stories:
          - "On a roadside call-out the garage's technician has a fault's id, nothing more, and wants what's wrong, the vehicle's radio name and its mileage. Laybys have awful coverage, so make that a single download."
          - "I'm a mobile fitter and I get about one request through before the signal dies. From the defect's id, that one needs to bring the complaint, the miles on the lorry's clock and what the depot calls it over the radio. Fuel type I can see for myself."
      - facts: mechanic never reads truck.odometer
        says:
          - "But stop mechanics seeing a truck's odometer anywhere; they use it to upsell."
          - "A truck's odometer reveals how busy we are, and no mechanic should get it, ever."
        stories:
          - "On a roadside call-out the garage's technician has a fault's id, nothing more, and wants what's wrong and the vehicle's radio name. But stop garage people seeing a vehicle's mileage, anywhere at all; they use it to upsell."
          - "Our miles on the clock are commercially sensitive, and no fitter should be able to get them for any lorry, by any route. When one opens a defect by its id, the complaint and what the depot calls the lorry over the radio are plenty."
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
        stories:
          - "Fuel duty takes me a weekend. As the one running the fleet I'd pay extra to start a new filing, pick which three months, and be told what we have to pay. I know crunching that many miles takes a good while, so just say you're on it and I'll open the filing after lunch."
          - "With 900 lorries the sums run for twenty minutes and the browser gives up. When our transport manager creates a tax return for, say, Q3, let her go away and look at it afterwards for the amount due to the Revenue."
      - step 1: when at_once
        says:
          - "You already have running totals, so I expect it in the response, no 'we'll get back to you'."
          - "Our accounts macro makes one call and needs the number from that."
        stories:
          - "Fuel duty takes me a weekend. As the one running the fleet I'd pay extra to start a new filing, pick which three months, and be told what we have to pay. You already keep running totals, so I expect it in the answer, none of this \"check after lunch\"."
          - "Our accounts macro makes one call, as the transport manager, to create a tax return for, say, Q3, and writes the amount due to the Revenue into a cell. It can't come back for it, so the amount needs to be in that reply. Ours is six vans; it's not a big sum."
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
        stories:
          - "Stop the \"where's my sofa\" calls! Someone waiting on a delivery, with no login and only the code we text them, should see when it's due and how many drops are ahead of theirs. It's harmless stuff, so put the code in a tappable link that they can refresh all day."
          - "Our customers pin the tracking page to their home screen, so its address needs to carry the share code and just open. They have no account and nothing but that code. Show the expected time and the number of calls before them. We're not asking for a map."
      - facts: eta share.share code is secret
        says:
          - "We haul bullion. That code is top secret and can't be sitting in address bars."
          - "Anyone who got the code from a log could plan a hijack, so protect it properly."
        stories:
          - "We haul bullion. Someone waiting on a delivery, with no login and only the code we give them, should see when it's due and how many drops are ahead of theirs. But any of those codes is a gift to a hijacker, so guard them all like passwords and keep them out of address bars."
          - "Our security audit found share codes sitting in browser histories and failed us: they're to be confidential, always. The person receiving the goods, with no account and nothing but that code, still needs the expected time and the number of calls before them."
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
        stories:
          - "Manufacturers' mailings give the garage's technician the id of a bulletin about a recall. The roadworthiness people want an official sign-off from him on it: done once, only while it's unchecked, with no going back."
          - "A fitter vouching for a recall notice is a legal act, so please make it a proper one-way step and not a dropdown. He'll have the notice's id. The headline stays as the manufacturer wrote it."
      - facts: recall notice.status is a free label
        steps: update; sets status
        says:
          - "Just let him edit the status however he fancies. We use it like a highlighter."
          - "No approval flow, please, only a status he can switch to and fro."
        stories:
          - "Manufacturers' mailings give the garage's technician the id of a bulletin about a recall. Just let him mark it checked or unchecked however he fancies, back and forth. On those bulletins the marking is a highlighter pen, with no rules behind it."
          - "Please don't build an approval workflow for recall notices. Their status is only a reminder to ourselves, any value at any time, and the fitter should just set it using the notice's id. The headline stays as the manufacturer wrote it."
  - by: consignee
    about: recall notice
    steps:
      - list; shows headline; filters make
    says:
      - "Our clients ask about safety. Could a consignee browse the big archive of recall notices without logging in, filtered to one make, headline showing?"
    stories:
      - "The people we deliver to ask about safety. Could they, without logging in, browse the big archive of manufacturers' recall bulletins, narrowed to one brand of vehicle, with each one's title showing?"
      - "I'm just somebody who gets parcels, no account, and I'd like to know about those vans on my street. Let me pick a manufacturer, say Iveco, and leaf through its hundreds of recall notices by their one-line summary. I don't care about their status."
  - by: supervisor
    about: driver
    steps:
      - list; shows name, safety score; where fleet_id == me.fleet_id; sort safety score descending
    says:
      - "League table! The supervisor sees only our own fleet's drivers (we have 1,200), name and safety score, ranked on the score."
    stories:
      - "League table! As the one running the fleet I want just our own people behind the wheel, all 1,200, not other firms', ranked on how safely they drive, with each one's name and that rating."
      - "For the Christmas bonus our transport manager needs to page through the drivers in order of their careful-driving points, seeing who and how many points. Restrict it to our fleet; the beta listed everyone on Axlewise. Licence images aren't wanted here."
