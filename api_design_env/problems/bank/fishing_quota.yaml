version: 3
world: fishing_quota
revision: 1
split: test
brief:
  - "The Sea Fisheries Agency licenses the fleet and keeps account of who may catch what. These paragraphs are drawn from its Guidance to the Trade on the forthcoming digital service."
  - "Sea Fisheries Agency, Guidance Note 7: licences, landings, sales and quota online. It is addressed to vessel owners, skippers, producer organisations and registered buyers. Paragraph numbers follow the full edition."
model:
  producer organisation:
    fields:
      name: required
  secretary:
    fields:
      producer organisation: link, required
      name: required
  owner:
    fields:
      producer organisation: link
      trading name: required
      correspondence address: label unpublished
  vessel:
    permanent: true
    fields:
      owner: link, required
      name: required
      port mark: unique, server
      length: number, required
      gear: trawl|dredge|pots|lines, required
      survey certificate: binary, bulky, label unpublished
      risk rating: integer, label enforcement
  skipper:
    fields:
      name: required
      ticket number: unique
      satellite phone: label unpublished
  engagement:
    fields:
      vessel: link, required
      skipper: link, required
    transitions:
      terminate: current -> terminated
  licence:
    permanent: true
    also: license
    fields:
      vessel: link, required
      category: inshore|offshore|shellfish, required
      licence number: unique, server
      conditions: string
    transitions:
      issue: applied -> issued
      suspend: issued -> suspended
  stock:
    fields:
      stock code: required, unique
      species: required
      sea area: required
      uptake: number, server
  holding:
    fields:
      owner: link, required
      stock: link, required
      remaining tonnes: number, server
  transfer:
    permanent: true
    fields:
      holding: link, required
      recipient: link to owner, required
      tonnes: number, required
      consideration: money
    transitions:
      accept: offered -> accepted
      endorse: accepted -> endorsed
  landing:
    permanent: true
    fields:
      vessel: link, required
      harbour: required
      landed time: datetime, required
      declaration number: unique, server
    transitions:
      verify: declared -> verified
  lot:
    fields:
      landing: link, required
      stock: link, required
      weight: number, required
      box tag: unique, server
  buyer:
    fields:
      business name: required
      premises: string
  sales note:
    permanent: true
    fields:
      lot: link, required
      buyer: link, required
      price: money, required
      weighed kilos: number, required
  catch certificate:
    fields:
      sales note: link, required
      destination: required
      validation number: unique, server
  officer:
    fields:
      name: required
      district: string
  boarding:
    permanent: true
    fields:
      vessel: link, required
      officer: link, required
      findings: required
  closure:
    fields:
      stock: link, required
      effective date: date, required
  sighting:
    fields:
      position: required
    transitions:
      escalate: noted -> escalated
roles:
  citizen:
    anonymous: true
    says: "Anyone using the public register."
    rules:
      reads licence if status in ['issued', 'suspended']: "The register carries a licence only if it is issued or suspended."
      never reads unpublished, enforcement: "Unpublished and enforcement details do not form part of the register."
      never reads holding, transfer, landing, sales note, boarding, sighting, engagement: "Nor do holdings, transfers, landings, sales notes, boardings, sightings or engagements."
  owner:
    rules:
      writes vessel if owner_id == me; writes licence, engagement if vessel.owner_id == me: "You may look up any vessel, but you can enter or amend a vessel, a licence or an engagement only where you are that vessel's owner."
      reads holding if owner_id == me: "A holding is available to you only if it is in your name."
      reads transfer if holding.owner_id == me or recipient_id == me: "You can view a transfer if it comes out of your holding or you are its recipient, and not otherwise."
      writes transfer.accept if recipient_id == me: "Only the recipient may accept a transfer."
      reads landing if vessel.owner_id == me; reads lot via landing: "Landings, with their lots, are available for the vessels you own and no further."
      reads owner.unpublished if id == me: "Unpublished details of an owner are given to that owner alone among owners."
      never reads enforcement, boarding: "Boardings and enforcement details will not be released to owners."
      never writes licence.issue, licence.suspend, transfer.endorse: "You cannot yourself issue or suspend a licence, or endorse a transfer."
  skipper:
    rules:
      reads landing if vessel.engagements.skipper_id == me; reads lot via landing: "Skippers may declare and view landings, and their lots, only for a vessel on which they have an engagement, whatever its status."
      reads engagement if skipper_id == me: "An engagement is visible to no skipper except the one engaged."
      never reads enforcement, holding, transfer: "Holdings, transfers and enforcement details are not supplied to the wheelhouse."
      never writes landing.verify: "A skipper must not verify a landing."
  secretary:
    says: "Manages quota for the owners in one producer organisation."
    rules:
      reads holding if owner.producer_organisation_id == me.producer_organisation_id: "A secretary's view of holdings is limited to owners who belong to the secretary's producer organisation."
      reads transfer via holding: "A transfer is open to the secretary where the holding it comes out of is."
      never reads enforcement, boarding: "Producer organisations are not entitled to enforcement details or boardings."
  buyer:
    rules:
      reads sales note if buyer_id == me; reads catch certificate via sales note: "As a buyer you have access to sales notes in your name, and catch certificates based on them, but not to other merchants'."
      never reads unpublished, enforcement, holding, transfer: "Merchants are not given holdings, transfers, or unpublished or enforcement details."
  officer:
    says: "A warranted fishery officer."
  statistician:
    rules:
      never reads enforcement: "Agency statisticians have no clearance for enforcement details."
journeys:
  - by: citizen
    about: vessel
    steps:
      - list; shows name, port mark, owner.trading name; search; filters gear; sort length
    says:
      - "1.1 Any citizen may search the register of vessels (about 5,000) by typed words, confine it to a type of gear and arrange it by length. Entries give name, port mark and the owner's trading name."
      - "1.1 The fleet register is lengthy. It offers the citizen a keyword search of vessels, a gear filter and ordering on length, and states for each the owner's trading name, the port mark and the vessel's name."
  - by: citizen
    about: vessel
    holds: port mark
    steps:
      - read; shows name, length; when bookmark
      - list licences; shows category, status; when few
    says:
      - "1.3 A citizen who knows only the port mark on a hull can go to a stable, shareable link containing that mark for the vessel's name and length. Its published licences, seldom more than three, can then be seen with category and status."
  - by: citizen
    about: catch certificate
    holds: validation number
    steps:
      - read; shows destination
    says:
      - "1.6 A citizen, such as a foreign customs broker, needs only the validation number to confirm the destination on a catch certificate."
    sides:
      - step 1: when bookmark
        says:
          - "The number is open information. You may e-mail ahead a hyperlink which includes it and opens the result."
          - "Exporters are encouraged to print on each pallet a web link ending in the number, which is not sensitive."
      - facts: catch certificate.validation number is secret
        says:
          - "Warning: stolen validation numbers are used to launder illegal fish. The Agency treats them as credentials."
          - "A validation number is strictly confidential, and must not be left where intermediaries record sites visited."
  - by: owner
    about: vessel
    steps:
      - create; sets name, length, gear; shows port mark
      - create licences; sets category
      - by officer; holds licences.id; read licences; shows category, vessel.name
      - action issue; of licences
    says:
      - "2.1 New entrants. As owner, first register the vessel (name, length, gear), when you will be told its port mark; then apply for a licence for it, stating the category. An officer, allotted the licence's id only, will review the category and vessel name and issue it."
  - by: owner
    about: vessel
    holds: port mark
    steps:
      - update; sets survey certificate
    says:
      - "2.4 Following each survey, the owner should upload the survey certificate to their vessel. The port mark is the only identifier you will need."
      - "2.4 Do not post survey certificates. An owner uploads the survey certificate, identifying their vessel purely by port mark."
  - by: owner
    about: vessel
    holds: id
    steps:
      - list engagements.skipper; shows name, ticket number; search
      - create engagements; sets skipper
    says:
      - "2.7 Before a new master sails, the owner, beginning from their vessel's id, must search the national roll of skippers (several thousand; name and ticket number appear) and record an engagement of the chosen skipper on that vessel."
  - by: owner
    about: engagement
    holds: id
    says:
      - "2.8 When a master leaves your vessel, you as owner will need the id of the engagement."
    sides:
      - steps: delete
        says:
          - "Delete it. The Agency has no lawful basis to go on holding it in any form."
          - "You should erase it; once erased it cannot be recovered, even by us."
      - facts: engagement is permanent
        steps: action terminate
        says:
          - "Terminate it. Engagements cannot be erased, as they prove who was in command."
          - "It will show as terminated, but every engagement is preserved indefinitely for prosecution purposes."
  - by: officer
    about: licence
    holds: licence number
    steps:
      - update; sets conditions
    says:
      - "2.10 An officer may vary the conditions of a licence, for which the licence number is all they hold."
    sides:
      - step 1: when contended
        says:
          - "District and headquarters sometimes redraft simultaneously. A variation prepared from text that has since moved on will not be accepted."
          - "If another office has varied it since the officer's copy was taken, the attempt will be returned unapplied."
      - step 1: when never_reads
        says:
          - "Patrol ships do this by one-way burst transmission and cannot obtain the existing entry."
          - "Note that variations made at sea travel over a link that carries nothing back but an acknowledgement; prior retrieval is impossible."
  - by: officer
    about: licence
    holds: id
    steps:
      - action suspend
    says:
      - "2.12 For serious infringements an officer, using the licence's id, will suspend it."
    sides:
      - facts: licence.suspend needs a reason
        says:
          - "Section 14 of the Act makes this ineffective without a reason supplied at the time."
          - "To protect your right of appeal, the service will not proceed until a reason is entered."
      - says:
          - "Particulars follow by recorded post; none are taken online."
          - "The service does not prompt for, or store, any explanation."
  - by: skipper
    about: vessel
    holds: id, landings.lots.stock.id
    steps:
      - create landings; sets harbour, landed time; with lots (stock, weight); shows declaration number
    says:
      - "3.1 The skipper's logbook stores the id of the vessel and of each stock. You must declare a landing (harbour, landed time) complete with its lots (stock, weight) in a single message. You will be given a declaration number."
    sides:
      - step 1: when retried
        says:
          - "If coverage drops, send it again: your catch will be counted against quota once only."
          - "Logbooks rebroadcast until they hear from us. Rest assured that a rebroadcast never becomes an additional landing."
      - step 1: when no_retry_key
        says:
          - "Type-approved logbooks cannot add a per-message serial and none will be required. Staff disregard any copies."
          - "Copies are merged ashore without penalty. You need not, and older sets cannot, supply an anti-duplication reference."
  - by: officer
    about: landing
    steps:
      - watch
      - read; shows harbour, vessel.name
    says:
      - "3.3 The duty officer's console learns of each landing as it is declared or amended, and then displays the harbour and the vessel's name."
    sides:
      - step 1: when push
        says:
          - "Fish can leave the quay in minutes, so the service contacts the console's registered host directly, without being asked."
          - "Expect prompt attendance: alerts are dispatched instantly to a URL nominated by the district."
      - step 1: when poll
        says:
          - "Consoles in vans cannot be contacted. They periodically collect whatever is newer than their last collection."
          - "Some lag is normal, since the console accepts no connections and must request the latest movements every quarter hour."
  - by: officer
    about: landing
    holds: declaration number
    steps:
      - list lots; shows weight, stock.species; when few
      - action verify
      - by owner; holds declaration number; read; shows status, harbour
    says:
      - "3.4 At the quayside, give the officer your declaration number; they have nothing else to go on. They will go over the lots (under twenty, by weight and the stock's species) and verify the landing. The vessel's owner can afterwards see status and harbour from that number alone."
  - by: skipper
    about: landing
    holds: id
    steps:
      - list lots; shows weight, box tag; when few
      - update lots; sets weight
    says:
      - "3.6 After weighing, a skipper with the landing's id can display its few lots (box tag, weight) and correct the weight of several."
    sides:
      - step 2: when all_or_nothing
        says:
          - "Because tolerance is judged on the whole catch, your corrections are admitted collectively or not at all."
          - "One invalid figure causes the full set to be disallowed, leaving the earlier figures in force."
      - step 2: when one_by_one
        says:
          - "Corrections are judged individually. Valid ones stand even if others are disallowed, and you will see which is which."
          - "You will get a separate result for every lot; a bad figure affects only its own lot."
  - by: owner
    about: landing
    holds: declaration number
    steps:
      - read; shows landed time, vessel.name
    says:
      - "3.8 An owner may enter a declaration number, with no other detail, to obtain the landed time and vessel name for that landing."
    sides:
      - step 1: when tells_forbidden
        says:
          - "If it relates to a boat you do not own, we will say so. If it is not on our books, you will get a different notice."
          - "Check the wording of any refusal: 'not your vessel' and 'number not found' call for different remedies."
      - step 1: when conceals
        says:
          - "The Agency will neither confirm nor deny other boats' declarations; these are answered as though never made."
          - "To protect fishing patterns, you will be unable to tell a competitor's number from an unused one."
  - by: buyer
    about: lot
    holds: box tag
    steps:
      - read; shows weight, stock.species
      - create sales notes; sets price, weighed kilos; when retried
    says:
      - "4.1 First sale. The buyer scans the box tag (nothing more is needed), checks the lot's weight and the stock's species, and submits a sales note with price and weighed kilos. Should market software repeat the submission after a time-out, only one sale must result."
  - by: buyer
    about: sales note
    steps:
      - list; shows price, weighed kilos, lot.box tag
    says:
      - "4.3 A buyer may inspect their past sales notes, which show price, weighed kilos and the lot's box tag."
    sides:
      - step 1: when feed
        says:
          - "Your clerks may go on filing during the auction; this will not cause omissions or repetitions as you read onward."
          - "The record lengthens continually, but each further portion will resume precisely after the last entry you saw."
      - step 1: when pages
        says:
          - "For VAT inspections you are shown the overall number held, and can request any page by its number."
          - "You can go straight to, say, the twelfth page, and will be told the full count of entries."
  - by: buyer
    about: sales note
    holds: id
    steps:
      - create catch certificates; sets destination; shows validation number
    says:
      - "4.5 To export, the buyer takes the id of their sales note and applies for a new catch certificate, naming the destination, so as to receive its validation number."
    sides:
      - step 1: when at_once
        says:
          - "This is instantaneous: the number is returned as you apply, so that lorries are not held."
          - "There is no waiting period, and the reply to your application will itself bear the number."
      - step 1: when later
        then: read catch certificates; shows validation number
        says:
          - "Allow up to four hours for cross-checks. We acknowledge receipt, and you should look in again for the number."
          - "The number is not available straight away. Applications are processed in turn; return to yours that afternoon."
  - by: owner
    about: holding
    steps:
      - list; shows remaining tonnes, stock.species, stock.sea area; when few
    says:
      - "5.1 An owner should check their holdings before sailing. No one has more than thirty; each shows remaining tonnes and the stock's species and sea area."
      - "5.1 Your balance sheet as an owner is a short table of your holdings, giving species and sea area of the stock, and remaining tonnes."
  - by: owner
    about: holding
    holds: id, transfers.recipient.id
    steps:
      - create transfers; sets recipient, tonnes, consideration
      - by secretary; holds transfers.id; read transfers; shows tonnes, status, recipient.trading name
    says:
      - "5.3 To lease out quota, an owner needs the id of their holding and the id of the recipient, and offers a transfer stating recipient, tonnes and consideration. Your organisation's secretary is advised of the transfer's id only, and may look at tonnes, status and the recipient's trading name."
  - by: owner
    about: transfer
    steps:
      - list; shows tonnes, consideration; where recipient_id == me and status == 'offered'; when few
      - action accept
      - by officer; holds id; action endorse; when tells_conflict
    says:
      - "5.4 An owner can list solely those transfers, still offered, of which they are recipient (a few at most; tonnes, consideration) and accept one. An officer with just its id then endorses it, and will be told whether a failure means there is no such transfer or that it is not at the accepted stage."
  - by: secretary
    about: holding
    steps:
      - list; shows remaining tonnes, owner.trading name, stock.stock code; sort remaining tonnes
    says:
      - "5.7 The secretary can run through members' holdings, commonly many hundreds, ranked on remaining tonnes. That figure appears with the owner's trading name and the stock code."
      - "5.7 To spot likely overfishing, a secretary sorts the organisation's numerous holdings by remaining tonnes, seeing also each stock's stock code and each owner's trading name."
  - by: officer
    about: transfer
    holds: id
    says:
      - "5.9 How Agency staff view a transfer, given its id."
    sides:
      - by: officer, statistician
        steps: read; shows tonnes, consideration
        says:
          - "Officers and statisticians are served alike, through a single tool showing tonnes and consideration."
          - "Tonnes and consideration are presented to a statistician exactly as to an officer."
      - facts: officer never reads transfer.consideration
        steps:
          - read; shows tonnes
          - by statistician; holds id; read; shows tonnes, consideration
        says:
          - "An officer sees tonnes. The consideration is never revealed to officers, though a statistician sees it together with tonnes."
          - "Tonnes and consideration are available to a statistician. By undertaking to the industry, an officer gets tonnes and cannot discover the consideration."
  - by: officer
    about: boarding
    steps:
      - list; shows findings, vessel.port mark
    says:
      - "6.2 An officer may refer back through the long history of boardings, reading the findings and the vessel's port mark."
    sides:
      - facts: officer reads boarding if officer_id == me
        says:
          - "To avoid prejudice, officers are prevented from accessing any boarding they did not carry out personally."
          - "Be aware that a boarding is restricted, among officers, to the officer who made it."
      - says:
          - "This takes in boardings by every officer around the coast."
          - "Do not assume a fresh start in a new district: colleagues' boardings all appear."
  - by: officer
    about: stock
    holds: stock code
    steps:
      - read; shows species, uptake
      - create closures; sets effective date
      - by skipper; holds closures.id; read closures; shows effective date, stock.sea area
    says:
      - "6.5 As a fishery nears exhaustion, an officer with only the stock code reviews species and uptake, and makes a closure with an effective date. Each skipper is broadcast the closure's id, from which to read the effective date and the stock's sea area."
  - by: officer
    about: sighting
    holds: id
    says:
      - "6.8 Aerial surveillance passes the id of each sighting to an officer."
    sides:
      - steps: action escalate
        says:
          - "The officer may escalate it. This opens legal proceedings and can be done only from the noted stage."
          - "Where an offence is suspected they escalate it, a statutory step that cannot be undone."
      - facts: sighting.status is a free label
        steps: update; sets status
        says:
          - "The officer may give it any status at any time; this is a filing convenience without legal effect."
          - "Its status is for office sorting only, and may be edited to whichever value, in no set order."
