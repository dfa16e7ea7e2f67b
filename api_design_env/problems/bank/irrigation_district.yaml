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
    stories:
      - "Public Notice. Any person, without signing in, may page through the many announced interruptions of service, confined to those in which the water goes off between two days of that person's choosing. Each shall state why, on what day, and what the affected ditch is called. Posting at the feed store is discontinued."
      - "From the minutes. Mrs. Alvarez, who farms nothing and holds no account, asked to see when the canals will be dry. RESOLVED, that such persons may give an earliest and a latest day for the water being cut, and see of each of the hundreds of outages the canal's name, that day, and the grounds for it."
  - by: grower
    about: parcel
    steps:
      - list; shows assessor number, acreage, crop; where grower_id == me; when few
      - update; sets crop; where grower_id == me
    says:
      - "Crop Declaration. A grower shall be shown the parcels which that grower owns, leased-in land excluded, being in no case above twenty, with assessor number, acreage and crop; and shall thereupon select one and amend its crop."
    stories:
      - "Declaration of Plantings. A landholder shall be shown the tracts to which that landholder has title, never above twenty, and not those merely rented from another; each with the county's number for it, its size and what is planted there. The landholder may thereupon choose one of those and amend what is planted."
      - "From the minutes. Mr. Okada, farmer, wishes to change one of his fields from cotton to almonds. RESOLVED, that he pick it from a listing of the land he himself owns, ground he leases in being omitted, showing acres, what is being raised and the assessor's number. No member owns more than twenty fields. The surveyor's drawing is not wanted there."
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
        stories:
          - "Calls for Water. Whereas each call is debited against the season's supply, one re-transmitted for want of acknowledgment shall be deemed the same call. A landholder, citing only the county's number for a tract, may place a new call stating the day delivery is to begin and how long it is to run; and the number of the ticket shall issue in the response."
          - "From the minutes. Mr. Okada, farmer, complained that his phone re-sent one request from the orchard and he was billed for two runs. RESOLVED, that this not recur. He gives a parcel's assessor number, nothing else, with the first day and the length of the run, and the reply itself tells him the number on his new order's ticket."
      - step 1: when no_retry_key
        says:
          - "Duplicates being struck by the office without charge, no grower shall be compelled to furnish a distinguishing token with a filing."
          - "The touch-tone line being unable to originate any unique marker, none shall be exacted; a surplus filing works no harm."
        stories:
          - "Calls for Water. A landholder, citing only the county's number for a tract, may place a new call stating the day delivery is to begin and how long it is to run. No landholder shall be compelled to mark each transmission with a distinguishing token, the office striking repeats without charge. The number of the ticket shall issue in the response."
          - "From the minutes. The farmers' touch-tone line can pass along a parcel's assessor number, the first day and the length of the run, and nothing more; a motion to demand a one-time code with each request therefore failed. RESOLVED, that those three suffice for a new order, and that the reply itself give the number on its ticket."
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
        stories:
          - "Withdrawal. No call for water shall be withdrawn, by any person whatever, unless the grounds be stated. Subject thereto, a landholder who has only the number of the ticket may take back such a call, in the event of rain or otherwise."
          - "From the minutes. The ditch crew having opened gates for nothing all spring, RESOLVED, that whoever cancels an order for water must say why, without exception. A farmer does so by quoting the number on its ticket, and needs no other particular of it. A proposed cancellation fee was defeated."
      - says:
          - "Such right is absolute, and no cause shall be asked or recorded."
          - "The District shall make no inquiry into the motive."
        stories:
          - "Withdrawal. A landholder need account to nobody for a change of mind, and no grounds shall be asked or recorded. Having only the number of the ticket, the landholder may take back a call for water, in the event of rain or otherwise."
          - "From the minutes. Director Hale moved that farmers be made to explain themselves when they cancel an order for water. The motion died for want of a second. A farmer cancels by quoting the number on its ticket, and supplies nothing further."
  - by: watermaster
    about: water order
    steps:
      - list; shows hours, start date; where status == 'filed'; sort start date ascending
      - action schedule
      - by rider; holds ticket number; action start
      - action complete
    says:
      - "Course of Delivery. The watermaster shall review such water orders as stand filed, and none other, being some hundreds, with hours and start date, ranked by start date, and shall schedule one. The rider, radioed its ticket number only, shall start the same and in due course complete it."
    stories:
      - "Course of Delivery. The officer charged with distribution shall review those calls for water that are lodged and not yet acted on, and none other, being some hundreds, in order of the day each is to begin, seeing that day and the length of run; and shall put one on the calendar. Whoever tends the ditch, radioed only its ticket number, shall record it as under way, and afterwards as finished."
      - "From the minutes. Mr. Reyes, who patrols the canals, testified that he is given only the number of a ticket, marks the water as turned on, and later marks the run as done. Beforehand the District's chief of distribution has booked that order in, choosing it from the hundreds still merely filed, earliest first day on top, each showing first day and duration. The chalkboard is retired."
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
        stories:
          - "Inspection. One instrument shall serve both the landholder and the person who tends the ditch, and no second shall be maintained. By it either of them, having only the id of a call for water, shall learn where the call stands and how long the water is to run."
          - "From the minutes. Staff proposed separate screens for farmers and for the canal patrol. The Board, noting that both start from a water order's id alone and both want only the length of the run and how far along the order is, directed that they share the one."
      - steps:
          - read; shows hours, charge
          - by rider; holds id; read; shows hours, status
        says:
          - "The grower shall be furnished hours and charge; the rider, hours and status, and in no event the charge."
          - "Status and hours shall appear to the rider. Hours and charge shall appear to the grower, the charge being no concern of riders."
        stories:
          - "Inspection. A landholder, having only the id of a call for water, shall learn how long it is to run and what it will cost. The person who tends the ditch, having likewise only the id, shall learn how long it is to run and where it stands, but in no event its cost."
          - "From the minutes. Mr. Reyes, who patrols the canals, said that from a water order's id he needs its length and how far along it is, and that the amount billed is rightly kept from him. Mr. Okada, farmer, said that from the same id he needs its length and the amount billed. So ordered."
  - by: grower
    about: allocation
    steps:
      - list; shows season, acre feet, balance; filters season; when few
    says:
      - "Statement of Entitlement. A grower may at any time view that grower's allocations, which are few, with season, acre feet and balance, and may restrict them to a stated season."
      - "Right of Account. The season, acre feet and balance of each of a grower's allocations, not exceeding a dozen, shall be exhibited to that grower, with the option of filtering on season."
    stories:
      - "Statement of Entitlement. A landholder may view the shares of water apportioned to that landholder, which are few, each with the year it is for, the quantity granted and the quantity remaining; and may confine the view to a single year. The postcard formerly mailed each March is discontinued."
      - "From the minutes. Mrs. Brandt, farmer, asked how much water she has left. RESOLVED, that she be shown her yearly allotments, of which nobody has above a dozen, with how much was given, how much is unused and for which growing year, and be able to pick out one such year. What she owes the District is another matter."
  - by: grower
    about: allocation
    holds: id, transfers.buyer.id
    steps:
      - create transfers; sets buyer, volume, price; shows docket number; when at_once
    says:
      - "Tender of Water. A grower having the id of an allocation and the id of the intended buyer, and no more, may tender a new transfer therefrom naming buyer, volume and price. Its docket number shall be returned upon the tender itself."
    stories:
      - "Sales of Water. A landholder having the id of one of that landholder's own yearly shares, and the id of the intended purchaser, and no more, may offer a new sale out of that share, stating to whom, how much water and for what sum. Its number on the Board's docket shall be returned upon the offer itself."
      - "From the minutes. Mrs. Brandt, farmer, means to sell a neighbor some of her water. She has his id and her allocation's. RESOLVED, that she may enter the proposed deal, naming him, the quantity and the money asked, and be told its number on the docket in the same exchange. Handshakes at the co-op are no longer recognized."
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
    stories:
      - "Consummation. The landholder to whom a sale of water is offered, given only its number on the Board's docket, shall examine, as purchaser, how much water is offered and for what sum, and shall agree to it. Thereupon the officer who acts for the Board, given only the same number, shall give it the Board's final approval."
      - "From the minutes. The clerk who acts for the Board reported that she makes a transfer final from its docket number alone, once the farmer on the purchasing end has said yes. That farmer, having nothing but the same number, first looks over the quantity and the money asked on the deal made out to him. No notary is involved."
  - by: secretary
    about: transfer
    holds: id
    steps:
      - action disallow; when tells_conflict
    says:
      - "Injury to Other Users. The secretary, upon a transfer's id alone, may disallow it for a reason stated. The error for a nonexistent transfer shall differ from that for one not standing accepted."
    stories:
      - "Injury to Other Users. The officer who acts for the Board may, upon the id alone, strike down a sale of water, stating the grounds. Where no such sale exists, the officer shall be so told; where it exists but does not stand agreed to by its purchaser, the officer shall be told that instead."
      - "From the minutes. The Board's clerk lost a morning to one error message, not knowing whether she had mistyped a transfer's id or the deal was at the wrong stage to be vetoed. RESOLVED, that the two be told apart when she enters the Board's veto, for which she has only the id and must say why."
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
        stories:
          - "Inquiries. Who is selling water being a matter of commercial confidence, a landholder who is stranger to a sale shall be answered exactly as though its id had never been assigned. A landholder who is party to it, presenting the id without more, shall be told where it stands and how much water it concerns."
          - "From the minutes. A speculator among the farmers was found trying ids in turn to count his neighbors' deals. RESOLVED, that he be unable to tell another's from none at all. For one's own transfer, the id alone shall bring up the quantity and how far along it is. The money is not shown on this inquiry."
      - step 1: when tells_forbidden
        says:
          - "A denial for want of standing shall so state, and shall not be confounded with a finding that no such transfer exists."
          - "Under the open records act, withholding a record and lacking it are separate answers, and the applicable one shall be given."
        stories:
          - "Inquiries. A landholder presenting the id of a sale of water, without more, shall be told where it stands and how much water it concerns. One refused for being no party to it shall be told just that, and shall not be left to suppose that the District has lost the record, as if the id were unassigned."
          - "From the minutes. Mrs. Brandt, farmer, was told a transfer did not exist when in truth it was her brother's. RESOLVED, that 'not yours' and 'no such deal' be separate answers. For one's own, the id alone shall bring up the quantity and how far along it is."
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
        stories:
          - "Apportionment. The officer who acts for the Board, having only the number of a landholder's account, shall enter several new shares of water to that landholder, each with the year it is for and the quantity granted. The Board having voted them as a single award, if any one cannot be entered, none shall stand."
          - "From the minutes. Last year a farmer was left with two years of a three-year grant when the third was rejected. RESOLVED, that the Board's clerk, working from his account number alone, submit the allocations together, growing year and amount of water for each, and that they take effect entire or not at all."
      - step 1: when one_by_one
        says:
          - "Said entries are severable: the invalidity of one shall not impair the remainder, and the disposition of each shall be reported."
          - "Such as are in order shall be recorded notwithstanding the rest, the secretary being advised which were not."
        stories:
          - "Apportionment. The officer who acts for the Board, having only the number of a landholder's account, shall enter several new shares of water to that landholder, each with the year it is for and the quantity granted. A fault in one shall not delay the others, and the officer shall be told the fate of each."
          - "From the minutes. Last year a farmer got no water at all because one line of five had a typing error. RESOLVED, that when the Board's clerk, working from his account number alone, enters his allocations, growing year and amount of water for each, the sound ones go in and she learn which did not."
  - by: grower
    about: parcel
    holds: id, leases.tenant.id
    steps:
      - create leases; sets tenant, expiry
    says:
      - "Tenancies. An owning grower, having the parcel's id and the tenant's id and these only, may record a new lease naming the tenant and its expiry."
      - "Letting of Land. To record a new lease (tenant, expiry), the grower who owns the parcel need have nothing but its id and the id of the tenant."
    stories:
      - "Renting Out. A landholder with title to a tract, having its id and the id of the person who is to farm it, and these only, may record a new rental of it, stating to whom it is let and the day the term runs out. The rent is no concern of the District."
      - "From the minutes. Mr. Okada, farmer, is letting his north field to a cousin until next October. RESOLVED, that as owner he may put the arrangement on record himself, giving who takes it and when it ends. He will have the parcel's id and the cousin's. The county's recording desk need not be visited."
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
        stories:
          - "End of Tenancy. The District is not a registry of deeds and has no wish to keep dead paper. A landholder who has rented out a tract may, upon the id of that rental alone, expunge it, so that no memorial of it remains."
          - "From the minutes. Mr. Okada, farmer, recorded a lease of his own field that then fell through. Counsel saw no need to keep such things on file marked as ended. RESOLVED, that the owner, giving its id, may have it removed from the books altogether."
      - facts: lease is permanent
        steps: action terminate
        says:
          - "The grower may terminate it; provided, that no lease shall ever be stricken, each being evidence of beneficial use."
          - "It shall be terminated and so marked. All leases remain upon the books for the life of the District."
        stories:
          - "End of Tenancy. Every rental of land being evidence of beneficial use, none shall ever be expunged, by anyone. A landholder who has rented out a tract may, upon the id of that rental alone, bring it to an end, and it shall remain on the books as ended."
          - "From the minutes. Mr. Okada, farmer, asked that his cousin's lease of his field be wiped from the books. Counsel advised that the State requires every lease to be kept for all time. RESOLVED, that the owner, giving its id, may instead declare it no longer in force."
  - by: gate
    about: measurement
    steps:
      - create; sets flow, observed time
    says:
      - "Duty to Measure. Every gate shall, each quarter hour, enter a new measurement of its own, consisting of flow and observed time."
      - "Telemetry. A gate shall report flow, together with the observed time, as a new measurement."
    stories:
      - "Duty to Measure. Each motorized headgate shall, under its own credential and every quarter hour, enter a fresh record of how much water is passing through it and the moment at which that was seen. The painted staff gauge may remain as a courtesy."
      - "From the minutes. The engineer explained that the automatic unit at each field turnout signs in as itself and logs a new reading of its own four times an hour: when it was taken, and the rate at which water was running. Director Hale asked whether it could count fish. It cannot."
  - by: gate
    about: gate
    steps:
      - read; shows target opening
      - update; sets battery voltage
    says:
      - "Automatic Operation. Upon waking, a gate shall ascertain its own target opening and then set down its battery voltage."
    stories:
      - "Automatic Operation. Upon waking, each motorized headgate shall, under its own credential, learn from its own record how wide it has been told to stand, and shall then set down in that record how much charge its cell is putting out, in volts."
      - "From the minutes. The engineer said the automatic unit at each turnout sleeps to save power. On rousing, it signs in as itself, checks how far it is supposed to be open, and afterwards reports its own battery level. Formerly a man drove round with a meter."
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
        stories:
          - "Regulation. The person who tends the ditch, having a headgate's id and no other datum, may change how wide it is to stand. Inasmuch as the office may be adjusting the same headgate, a change made in ignorance of an intervening one shall be refused, and the person left to look again."
          - "From the minutes. Mr. Okada's almonds were flooded when the office throttled a gate and Mr. Reyes of the canal patrol, whose screen was an hour old, opened it back up. RESOLVED, that when the patrol sets how far a gate should be open, by its id, the setting not take if another has been made since he looked."
      - step 1: when never_reads
        says:
          - "The truck radio employed for this purpose sends but does not receive, and no previous consultation of the gate shall be required."
          - "Such command issues from a keypad having no means of retrieval, and shall be honored as sent."
        stories:
          - "Regulation. The truck radio sends but does not receive, and no prior consultation of any record shall be required of its user. By that means the person who tends the ditch, having a headgate's id and no other datum, may change how wide it is to stand."
          - "From the minutes. Director Hale wished the canal patrol to check for the office's changes before setting how far a gate should be open. Mr. Reyes replied that his keypad takes the gate's id and the figure and has no display of any kind. The Director withdrew, and the setting shall be taken as sent."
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
        stories:
          - "Identification in the Field. The code on a headgate's lock is an inventory mark, painted in plain sight, and shall form part of a link that may be saved and revisited. From that code alone, the person who tends the ditch shall obtain the volts in its cell and the county's number for the tract it serves."
          - "From the minutes. Mr. Reyes of the canal patrol keeps a shortcut on his tablet for each troublesome gate, with the padlock's code in the address, that being all he has. Since the code opens nothing, the Board approved. The shortcut shows the battery level and the assessor's number of the field it waters."
      - facts: gate.padlock code is secret
        says:
          - "Said code being the combination whereby water may be stolen, it is declared secret and shall appear in no address or log."
          - "Because it opens the lock, the padlock code shall be held in the strictest secrecy, as a password is."
        stories:
          - "Identification in the Field. From the code of a headgate's lock alone, the person who tends the ditch shall obtain the volts in its cell and the county's number for the tract it serves. Whoever learns such a code can steal water; it shall accordingly be left in no address, history or log."
          - "From the minutes. Forty acre-feet went missing after padlock combinations were read out of a list of visited web pages. RESOLVED, that they be guarded as passwords are. The canal patrol shall still enter one, having nothing else, to see that gate's battery level and the assessor's number of the field it waters."
  - by: rider
    about: water order
    steps:
      - watch; for new, changed
      - read; shows status, start date
    says:
      - "Notice to Riders. A rider shall be apprised of each new or amended water order, and shall thereupon read its status and start date."
    sides:
      - step 1: when push
        says:
          - "Notice shall be served by the District, within seconds, upon such server as the rider designates."
          - "Lest a canal overtop, the District shall itself call the rider's dispatch computer immediately upon the event."
        stories:
          - "Notice. The person who tends the ditch shall designate a server, upon which the District shall within seconds serve notice of each call for water newly placed or amended. That person shall thereupon look up where the call stands and the day delivery is to begin."
          - "From the minutes. Mr. Reyes of the canal patrol drove thirty miles for an order canceled ten minutes before. His dispatch service has a public address. RESOLVED, that the District contact it whenever a water order is new or changed, so that he may then fetch its first day and how far along it is."
      - step 1: when poll
        says:
          - "Trucks being unreachable from without, it is incumbent on the rider's tablet to inquire from time to time for changes since last it inquired."
          - "The District cannot originate contact with the rider's equipment, which shall instead call in for intervening changes at each hilltop."
        stories:
          - "Notice. Trucks being unreachable from without, the tablet of the person who tends the ditch shall inquire from time to time which calls for water have been placed or amended since it last inquired; and shall thereupon look up where each stands and the day delivery is to begin."
          - "From the minutes. Staff offered to have the District contact the canal patrol's equipment whenever a water order is new or changed. Mr. Reyes said nothing can reach it; he catches up from where he left off whenever he crests the mesa, then fetches each order's first day and how far along it is. So ordered."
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
        stories:
          - "Before Turning In. Satellite time being billed by the request, the whole of the following shall be had in one. The person who tends the ditch, having only a tract's id, shall learn what is planted there, the name of its owner, and the number at which the owner is reached after dark."
          - "From the minutes. Mr. Reyes of the canal patrol gets a single fetch through before the signal drops in the wash. RESOLVED, that from a parcel's id that one fetch give him who owns the field, by name, the owner's after-hours telephone, and what is being raised. He has no use there for its size."
      - facts: rider never reads grower.night phone
        says:
          - "By petition of the membership, a grower's night phone shall under no circumstance be divulged to a rider."
          - "All calls being placed by the office, riders are forever barred from the night phone of any grower."
        stories:
          - "Before Turning In. The person who tends the ditch, having only a tract's id, shall learn what is planted there and the name of its owner. By petition of the membership, the number at which a landholder is reached after dark shall never be divulged to any who tend the ditches."
          - "From the minutes. Farmers being weary of calls at 3 a.m., RESOLVED, that their after-hours telephones be withheld from the canal patrol in every part of the system. From a parcel's id alone, the patrol shall still see who owns the field, by name, and what is being raised."
  - by: rider
    about: lateral
    holds: id
    steps:
      - create rotations; sets week; with turns (position, duration)
      - by watermaster; holds rotations.id; list rotations.turns; shows position, duration; when few
      - by grower; holds rotations.id; read rotations; shows week
    says:
      - "Shortage. In time of drought the rider, upon a lateral's id alone, shall file a new rotation for a stated week together with its turns (position, duration), as one instrument. The watermaster, given only the rotation's id, shall review its turns, thirty at most, for position and duration. A grower, given only that id, may then read the rotation's week."
    stories:
      - "Shortage. In drought, the person who tends a ditch shall, upon its id alone, file a new roster for sharing the water in a stated week, together with every slot therein, giving its place in line and its length, as one instrument. The officer charged with distribution, given only the roster's id, shall review the slots, thirty at most, for place and length. A landholder, given only that id, may then see which week it governs."
      - "From the minutes. Mrs. Brandt, farmer, is sent a rotation's id and looks up only which week it is for. Before that the chief of distribution, from the same id alone, goes over its turns, never above thirty, for order in line and how long each lasts. Mr. Reyes of the canal patrol first draws it up from his canal's id, entering the week and all those turns in a single filing. Lots are no longer drawn."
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
        stories:
          - "Verification of Delivery. A landholder knowing only the number stamped on a headgate may go through what it has recorded, seeing how much water was passing and when. The record runs to thousands and lengthens while it is read; the reader shall nonetheless resume where the reader left off, nothing being repeated or passed over."
          - "From the minutes. Mr. Okada, farmer, tallying his gate's readings, counted some double because new ones kept arriving and pushed the rest along. RESOLVED, that this be cured. He has only the number punched into the gate's frame, and wants the rate of water and the moment of each reading. Its battery does not interest him."
      - step 1: when pages, counted
        says:
          - "For citation at hearings they shall be divided into numbered pages, any of which may be demanded directly, and their total declared."
          - "The grower may turn to whichever page is desired, and shall be told the whole number of entries."
        stories:
          - "Verification of Delivery. So that they may be cited at hearings, a headgate's records shall be divided into numbered leaves, any of which may be demanded directly, and their total declared. A landholder knowing only the number stamped on the headgate may so examine them, seeing how much water was passing and when."
          - "From the minutes. Mr. Okada, farmer, wishes to tell the Board 'there are 9,120 readings, and see sheet 88', and to turn straight there. So ordered. He has only the number punched into his gate's frame, and wants the rate of water and the moment of each reading."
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
        stories:
          - "Conveyance Losses. The officer charged with distribution, upon the id of a ditch and nothing else, shall commission a new reckoning of it for a given year. The hydraulic model requiring some hours, the request shall be acknowledged, and the officer shall call again to learn how much water soaked away."
          - "From the minutes. The chief of distribution orders an audit of a canal, giving its id and which year, before going home, and looks it up next morning for the amount that leaked through the banks; the computer needs the night. The Board observed that the consultant had needed a summer."
      - step 1: when at_once
        says:
          - "The figure, being simple subtraction, shall be rendered in answer to the request and not afterward."
          - "It is wanted while the Board sits, and shall accompany the immediate response."
        stories:
          - "Conveyance Losses. The officer charged with distribution, upon the id of a ditch and nothing else, shall commission a new reckoning of it for a given year. How much water soaked away, being a matter of simple subtraction, shall be stated in the answer to that request and not afterward."
          - "From the minutes. Directors ask about leakage in open session and will not be told to come back. RESOLVED, that when the chief of distribution orders an audit of a canal, giving its id and which year, the amount lost through the banks appear then and there."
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
        stories:
          - "Register of Disrepair. No person who tends ditches shall have access, for any purpose, to a reported fault upon a ditch committed to someone else. Among the remainder, which are legion, that person may hunt by any words, and shall see what is said to be wrong and what the ditch is called."
          - "From the minutes. Mr. Reyes of the canal patrol types 'gopher' or the like and pages through the matching defects, reading the account of each and the canal's name. Patrolmen having taken to mocking one another's banks, RESOLVED, that each be shut out entirely from defects on canals not his own. Pictures are not wanted in the results."
      - says:
          - "Gophers respecting no boundary, the search shall embrace every lateral in the District."
          - "The defects of all laterals shall be included, by whomsoever ridden."
        stories:
          - "Register of Disrepair. Gophers respecting no boundary, a person who tends ditches may hunt by any words among the reported faults on every ditch in the District, to whomever committed. They are legion; of each shall be shown what is said to be wrong and what the ditch is called."
          - "From the minutes. A motion to confine each patrolman to the defects on his own canals failed, two to three. Mr. Reyes of the canal patrol may accordingly type 'gopher' or the like and page through matches from the whole District, reading the account of each and the canal's name."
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
        stories:
          - "Disposition of Faults. The officer charged with distribution, having only the id of a reported fault in a ditch, may officially attest it. That act binds District funds, cannot be recalled, and lies only while the fault stands merely noted."
          - "From the minutes. Counsel reminded the Board that once the chief of distribution vouches for a defect the contractor must be paid, so it is a formal step, taken once and never reversed. The chief does it from the defect's id. The rubber stamp formerly used was presented to the museum."
      - facts: defect.status is a free label
        steps: update; sets status
        says:
          - "Its status is a clerical convenience without force, and may be rewritten to either value at pleasure."
          - "The watermaster may set the status as seems fit, no order of precedence being prescribed and no consequence attaching."
        stories:
          - "Disposition of Faults. Whether a reported fault in a ditch is shown as noted or as certified is a clerical convenience, binding nobody. The officer charged with distribution, having only its id, may rewrite that entry to either word, and back, at pleasure."
          - "From the minutes. Counsel advised that where a defect stands has no legal force and needs no procedure. RESOLVED, that the chief of distribution, from the defect's id, simply edit it to whichever value suits, as often as he likes, as he would a pencil mark."
