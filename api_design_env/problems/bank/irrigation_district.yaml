version: 3
world: irrigation_district
revision: 1
split: test
brief:
  - "By-laws of the Sandhill Mesa Irrigation District, as restated by its Board of Directors, governing the ordering, delivery and transfer of water by electronic means."
  - "BE IT RESOLVED by the Board of the Sandhill Mesa Irrigation District that the paper water ticket is abolished, and that the system replacing it shall conform to these By-laws."
model:
  lateral:
    fields:
      name: required
      rider: link, required
      capacity: number
      flowing: boolean
  rider:
    also: ditch rider
    fields:
      name: required
      radio channel: string
  grower:
    fields:
      name: required
      account number: unique, server
      night phone: string
      arrears: money, server, label fiscal
  parcel:
    permanent: true
    fields:
      grower: link, required
      lateral: link, required
      assessor number: required, unique
      acreage: number, required
      crop: alfalfa|almonds|cotton|fallow
      survey plat: binary, bulky
  lease:
    fields:
      parcel: link, required
      tenant: link to grower, required
      expiry: date, required
    transitions:
      terminate: current -> terminated
  gate:
    also: headgate
    fields:
      parcel: link, required
      stamp number: unique, server
      padlock code: unique, server
      target opening: number
      battery voltage: number
  measurement:
    permanent: true
    fields:
      gate: link, required
      flow: number, required
      observed time: datetime, required
  allocation:
    permanent: true
    fields:
      grower: link, required
      season: integer, required
      acre feet: number, required
      balance: number, server
  water order:
    permanent: true
    fields:
      parcel: link, required
      start date: date, required
      hours: integer, required
      ticket number: unique, server
      charge: money, server, label fiscal
    transitions:
      schedule: filed -> scheduled
      start: scheduled -> running
      complete: running -> completed
      rescind: filed|scheduled -> rescinded
  transfer:
    permanent: true
    fields:
      allocation: link, required
      buyer: link to grower, required
      volume: number, required
      price: money, required, label fiscal
      docket number: unique, server
    transitions:
      accept: tendered -> accepted
      ratify: accepted -> ratified
      disallow: accepted -> disallowed, needs a reason
  outage:
    fields:
      lateral: link, required
      cause: required
      shutoff date: date, required
  defect:
    fields:
      lateral: link, required
      description: required
      photograph: binary, bulky
    transitions:
      certify: noted -> certified
  rotation:
    fields:
      lateral: link, required
      week: date, required
  turn:
    fields:
      rotation: link, required
      position: integer, required
      duration: integer, required
  audit:
    fields:
      lateral: link, required
      year: integer, required
      seepage loss: number, server
roles:
  resident:
    anonymous: true
    says: "Any person, without credential."
    rules:
      never reads grower, parcel, lease, gate, measurement, allocation, water order, transfer: "Growers, parcels, leases, gates, measurements, allocations, water orders and transfers are exempt from public inspection."
  grower:
    says: "A holder of land within the District, by title or by lease."
    rules:
      reads parcel if grower_id == me or leases.tenant_id == me; reads water order, gate via parcel; reads measurement via gate: "A grower shall have access to a parcel only as its owner (its grower) or as tenant under any lease of it, whatever that lease's status; to water orders and gates only as to their parcel; and to measurements only as to their gate."
      reads lease if parcel.grower_id == me or tenant_id == me: "A lease shall be open to no grower but its tenant and the owner of its parcel."
      writes lease if parcel.grower_id == me: "Of those two, the parcel's owner alone shall make, alter or end a lease."
      reads allocation if grower_id == me: "No grower shall inspect the allocation of another."
      reads transfer if allocation.grower_id == me or buyer_id == me: "A transfer shall be open to no grower but its buyer and the holder of the allocation drawn upon."
      writes transfer.accept if buyer_id == me; writes transfer.create if allocation.grower_id == me: "The buyer alone shall accept a transfer, and the allocation's holder alone shall create one."
      reads grower.arrears if id == me; reads grower.night phone if id == me: "The arrears and night phone of one grower shall not be furnished to another."
      never writes water order.schedule, water order.start, water order.complete, transfer.ratify, transfer.disallow, gate, allocation: "No grower shall schedule, start or complete a water order, ratify or disallow a transfer, or make or alter a gate or allocation."
  rider:
    says: "The ditch rider, to whom one or more laterals are committed."
    rules:
      reads parcel if lateral.rider_id == me; reads water order, gate via parcel; reads measurement via gate: "A rider shall have access to no parcel but those upon laterals committed to that rider; water orders and gates are governed as their parcel, and measurements as their gate."
      writes rotation if lateral.rider_id == me; writes turn via rotation: "A rider shall fix rotations, and the turns therein, for that rider's laterals exclusively."
      never reads fiscal, transfer, allocation: "Fiscal fields, transfers and allocations lie outside the rider's office."
  gate:
    says: "A motorized headgate, bearing its own credential."
    rules:
      reads gate if id == me; reads measurement if gate_id == me: "Each gate shall be confined to its own gate record and the measurements taken by it."
      never reads fiscal, grower, transfer, allocation: "Fiscal fields, growers, transfers and allocations shall not be transmitted to field apparatus."
  watermaster:
    says: "The officer charged with distribution throughout the District."
    rules:
      never writes transfer.ratify, transfer.disallow, transfer.accept: "The watermaster shall not accept, ratify or disallow a transfer."
  secretary:
    says: "Acts for the Board."
    rules:
      never writes gate, transfer.accept: "The secretary shall neither alter a gate nor accept a transfer."
journeys:
  - by: resident
    about: outage
    steps:
      - list; shows cause, shutoff date, lateral.name; filters shutoff date range
    says:
      - "Public Notice. Any resident may inspect the outages, being many, limited to those whose shutoff date lies between two dates specified. Each shall recite its cause, its shutoff date and the name of the lateral."
      - "Posting of Outages. The voluminous roll of outages (lateral's name, cause, shutoff date) shall be open to a resident, who may bound the shutoff date on both ends."
  - by: grower
    about: parcel
    steps:
      - list; shows assessor number, acreage, crop; where grower_id == me; when few
      - update; sets crop; where grower_id == me
    says:
      - "Crop Declaration. A grower shall be shown the parcels which that grower owns, leased-in land excluded, being in no case above twenty, with assessor number, acreage and crop; and shall thereupon select one and amend its crop."
  - by: grower
    about: parcel
    holds: assessor number
    steps:
      - create water orders; sets start date, hours; shows ticket number; when at_once
    says:
      - "Ordering of Water. Upon citing a parcel's assessor number, and nothing besides, a grower may file a new water order stating start date and hours, and the ticket number shall issue in the response thereto."
    sides:
      - step 1: when retried
        says:
          - "Whereas each order is debited against the season's water, a filing re-transmitted for want of acknowledgment shall be deemed one and the same filing."
          - "No grower shall be twice debited by reason of a field telephone having sent the same order over again."
      - step 1: when no_retry_key
        says:
          - "Duplicates being struck by the office without charge, no grower shall be compelled to furnish a distinguishing token with a filing."
          - "The touch-tone line being unable to originate any unique marker, none shall be exacted; a surplus filing works no harm."
  - by: grower
    about: water order
    holds: ticket number
    steps:
      - action rescind
    says:
      - "Rescission. In the event of rain or otherwise, a grower possessed solely of the ticket number may rescind a water order."
    sides:
      - facts: water order.rescind needs a reason
        says:
          - "No rescission, by whomever made, shall be effective unless the reason therefor be stated."
          - "Water once released being unrecoverable, a statement of reason is in every case a prerequisite."
      - says:
          - "Such right is absolute, and no cause shall be asked or recorded."
          - "The District shall make no inquiry into the motive."
  - by: watermaster
    about: water order
    steps:
      - list; shows hours, start date; where status == 'filed'; sort start date
      - action schedule
      - by rider; holds ticket number; action start
      - action complete
    says:
      - "Course of Delivery. The watermaster shall review such water orders as stand filed, and none other, being some hundreds, with hours and start date, ranked by start date, and shall schedule one. The rider, radioed its ticket number only, shall start the same and in due course complete it."
  - by: grower
    about: water order
    holds: id
    says:
      - "Inspection of Orders. A grower and a rider may each inspect a water order upon its id, neither having other particulars."
    sides:
      - by: grower, rider
        steps: read; shows status, hours
        says:
          - "Each shall be furnished the status and hours, by one instrument common to both."
          - "That no dispute arise at the ditch bank, a single view, of hours and status, shall serve the two alike."
      - steps:
          - read; shows hours, charge
          - by rider; holds id; read; shows hours, status
        says:
          - "The grower shall be furnished hours and charge; the rider, hours and status, and in no event the charge."
          - "Status and hours shall appear to the rider. Hours and charge shall appear to the grower, the charge being no concern of riders."
  - by: grower
    about: allocation
    steps:
      - list; shows season, acre feet, balance; filters season; when few
    says:
      - "Statement of Entitlement. A grower may at any time view that grower's allocations, which are few, with season, acre feet and balance, and may restrict them to a stated season."
      - "Right of Account. The season, acre feet and balance of each of a grower's allocations, not exceeding a dozen, shall be exhibited to that grower, with the option of filtering on season."
  - by: grower
    about: allocation
    holds: id, transfers.buyer.id
    steps:
      - create transfers; sets buyer, volume, price; shows docket number; when at_once
    says:
      - "Tender of Water. A grower having the id of an allocation and the id of the intended buyer, and no more, may tender a new transfer therefrom naming buyer, volume and price. Its docket number shall be returned upon the tender itself."
  - by: grower
    about: transfer
    holds: docket number
    steps:
      - read; shows volume, price; where buyer_id == me
      - action accept
      - by secretary; holds docket number; action ratify
    says:
      - "Consummation. The purchasing grower, given the docket number only, shall examine the volume and price of the transfer and accept it; whereupon the secretary, likewise given only the docket number, shall ratify it."
      - "Sale Between Members. Knowing a transfer by docket number alone, the grower who is its buyer may read price and volume, then accept. The secretary shall thereafter ratify, upon that number and nothing further."
  - by: secretary
    about: transfer
    holds: id
    steps:
      - action disallow; when tells_conflict
    says:
      - "Injury to Other Users. The secretary, upon a transfer's id alone, may disallow it for a reason stated. The error for a nonexistent transfer shall differ from that for one not standing accepted."
  - by: grower
    about: transfer
    holds: id
    steps:
      - read; shows status, volume
    says:
      - "Inquiry as to Transfers. A grower presenting an id, without more, shall be advised of that transfer's status and volume."
    sides:
      - step 1: when conceals
        says:
          - "To a grower not party thereto, the District shall neither confirm nor deny it, but shall answer as for an id never assigned."
          - "Lest speculators gauge the market, a transfer between others and a transfer that never was shall be met with the same reply."
      - step 1: when tells_forbidden
        says:
          - "A denial for want of standing shall so state, and shall not be confounded with a finding that no such transfer exists."
          - "Under the open records act, withholding a record and lacking it are separate answers, and the applicable one shall be given."
  - by: secretary
    about: grower
    holds: account number
    steps:
      - create allocations; sets season, acre feet
    says:
      - "Apportionment. The secretary, having only a grower's account number, shall enter several new allocations to that grower, each with its season and acre feet."
    sides:
      - step 1: when all_or_nothing
        says:
          - "Said entries are indivisible: the failure of any shall void them all."
          - "They constitute a single act of the Board, and shall be recorded in their entirety or else not recorded."
      - step 1: when one_by_one
        says:
          - "Said entries are severable: the invalidity of one shall not impair the remainder, and the disposition of each shall be reported."
          - "Such as are in order shall be recorded notwithstanding the rest, the secretary being advised which were not."
  - by: grower
    about: parcel
    holds: id, leases.tenant.id
    steps:
      - create leases; sets tenant, expiry
    says:
      - "Tenancies. An owning grower, having the parcel's id and the tenant's id and these only, may record a new lease naming the tenant and its expiry."
      - "Letting of Land. To record a new lease (tenant, expiry), the grower who owns the parcel need have nothing but its id and the id of the tenant."
  - by: grower
    about: lease
    holds: id
    says:
      - "End of Tenancy. This section applies where the owning grower, having a lease's id and naught else, would be rid of it."
    sides:
      - steps: delete
        says:
          - "The grower may delete it, and the District shall retain no memorial thereof."
          - "Being a private instrument, it shall on demand be expunged from the books entirely."
      - facts: lease is permanent
        steps: action terminate
        says:
          - "The grower may terminate it; provided, that no lease shall ever be stricken, each being evidence of beneficial use."
          - "It shall be terminated and so marked. All leases remain upon the books for the life of the District."
  - by: gate
    about: measurement
    steps:
      - create; sets flow, observed time
    says:
      - "Duty to Measure. Every gate shall, each quarter hour, enter a new measurement of its own, consisting of flow and observed time."
      - "Telemetry. A gate shall report flow, together with the observed time, as a new measurement."
  - by: gate
    about: gate
    steps:
      - read; shows target opening
      - update; sets battery voltage
    says:
      - "Automatic Operation. Upon waking, a gate shall ascertain its own target opening and then set down its battery voltage."
  - by: rider
    about: gate
    holds: id
    steps:
      - update; sets target opening
    says:
      - "Regulation of Gates. The rider, having a gate's id and no other datum, may alter its target opening."
    sides:
      - step 1: when contended
        says:
          - "Inasmuch as the office may be adjusting the same gate, an alteration made in ignorance of an intervening one shall be refused."
          - "Where two persons act upon the same prior setting, the first shall prevail and the second be turned back."
      - step 1: when never_reads
        says:
          - "The truck radio employed for this purpose sends but does not receive, and no previous consultation of the gate shall be required."
          - "Such command issues from a keypad having no means of retrieval, and shall be honored as sent."
  - by: rider
    about: gate
    holds: padlock code
    steps:
      - read; shows battery voltage, parcel.assessor number
    says:
      - "Identification in the Field. From the padlock code alone, a rider shall obtain a gate's battery voltage and the assessor number of its parcel."
    sides:
      - step 1: when bookmark
        says:
          - "Said code is a mere inventory mark, painted in plain sight, and shall form part of a link that the rider may save and revisit."
          - "The code opens nothing; each lock shall bear a scannable web address embodying it."
      - facts: gate.padlock code is secret
        says:
          - "Said code being the combination whereby water may be stolen, it is declared secret and shall appear in no address or log."
          - "Because it opens the lock, the padlock code shall be held in the strictest secrecy, as a password is."
  - by: rider
    about: water order
    steps:
      - watch
      - read; shows status, start date
    says:
      - "Notice to Riders. A rider shall be apprised of each new or amended water order, and shall thereupon read its status and start date."
    sides:
      - step 1: when push
        says:
          - "Notice shall be served by the District, within seconds, upon such server as the rider designates."
          - "Lest a canal overtop, the District shall itself call the rider's dispatch computer immediately upon the event."
      - step 1: when poll
        says:
          - "Trucks being unreachable from without, it is incumbent on the rider's tablet to inquire from time to time for changes since last it inquired."
          - "The District cannot originate contact with the rider's equipment, which shall instead call in for intervening changes at each hilltop."
  - by: rider
    about: parcel
    holds: id
    steps:
      - read; shows crop, grower.name
    says:
      - "Before Turning In. A rider having only a parcel's id shall ascertain its crop and the name of its grower."
    sides:
      - step 1: shows grower.night phone; when one_trip
        says:
          - "The grower's night phone shall be included, and, satellite time being billed per request, the whole shall be had in one."
          - "These, with the grower's night phone, shall be delivered in a single exchange, coverage on the mesa admitting of no second."
      - facts: rider never reads grower.night phone
        says:
          - "By petition of the membership, a grower's night phone shall under no circumstance be divulged to a rider."
          - "All calls being placed by the office, riders are forever barred from the night phone of any grower."
  - by: rider
    about: lateral
    holds: id
    steps:
      - create rotations; sets week; with turns (position, duration)
      - by watermaster; holds rotations.id; list rotations.turns; shows position, duration; when few
      - by grower; holds rotations.id; read rotations; shows week
    says:
      - "Shortage. In time of drought the rider, upon a lateral's id alone, shall file a new rotation for a stated week together with its turns (position, duration), as one instrument. The watermaster, given only the rotation's id, shall review its turns, thirty at most, for position and duration. A grower, given only that id, may then read the rotation's week."
  - by: grower
    about: gate
    holds: stamp number
    steps:
      - list measurements; shows flow, observed time
    says:
      - "Verification of Delivery. A grower knowing nothing but a gate's stamp number may examine its measurements, as to flow and observed time."
    sides:
      - step 1: when feed
        says:
          - "As further measurements accrue during the examination, the sequence shall continue without omission or repetition."
          - "The record lengthens even while it is perused, and the grower's place therein shall not slip on that account."
      - step 1: when pages
        says:
          - "For citation at hearings they shall be divided into numbered pages, any of which may be demanded directly, and their total declared."
          - "The grower may turn to whichever page is desired, and shall be told the whole number of entries."
  - by: watermaster
    about: lateral
    holds: id
    steps:
      - create audits; sets year; shows seepage loss
    says:
      - "Conveyance Losses. The watermaster, upon the id of a lateral and nothing else, shall cause a new audit to be made for a given year, and shall learn the seepage loss."
    sides:
      - step 1: when later
        then: read audits; shows seepage loss
        says:
          - "The hydraulic model requiring some hours, the request shall be received for processing and the result called for subsequently."
          - "Such computation occupies the better part of a day; the watermaster shall not be held waiting, but shall return for it."
      - step 1: when at_once
        says:
          - "The figure, being simple subtraction, shall be rendered in answer to the request and not afterward."
          - "It is wanted while the Board sits, and shall accompany the immediate response."
  - by: rider
    about: defect
    steps:
      - list; shows description, lateral.name; search
    says:
      - "Register of Defects. A rider may search by words the defects, which are legion, and shall see of each the description and the lateral's name."
    sides:
      - facts: rider reads defect if lateral.rider_id == me
        says:
          - "Provided, that no rider shall have any access to a defect upon a lateral committed to a different rider."
          - "A rider's access to defects is for all purposes limited to the laterals of which that person is rider."
      - says:
          - "Gophers respecting no boundary, the search shall embrace every lateral in the District."
          - "The defects of all laterals shall be included, by whomsoever ridden."
  - by: watermaster
    about: defect
    holds: id
    says:
      - "Disposition of Defects. The watermaster shall act upon a defect by its id, having no other reference."
    sides:
      - steps: action certify
        says:
          - "To certify it is an official act, binding District funds, and lies only where it stands noted."
          - "The watermaster shall certify it, which formality is performed once and is irrevocable."
      - facts: defect.status is a free label
        steps: update; sets status
        says:
          - "Its status is a clerical convenience without force, and may be rewritten to either value at pleasure."
          - "The watermaster may set the status as seems fit, no order of precedence being prescribed and no consequence attaching."
