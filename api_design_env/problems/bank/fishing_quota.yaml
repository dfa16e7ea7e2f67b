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
    stories:
      - "1.1 The register of boats, about 5,000, is open to all without signing in. You may type words to search it, confine it to one fishing method, and arrange it by how long the boats are. Each entry gives what the boat is called, the letters and numbers on her bow, and the name her proprietor does business under."
      - "1.2 The printed fleet list is discontinued. Members of the public should instead leaf through the vessels online, in order of size from stem to stern, using free text and a choice of trawl, dredge, pots or lines. Shown are the vessel's name, its painted registration, and the business name of whoever owns it."
  - by: citizen
    about: vessel
    holds: port mark
    steps:
      - read; shows name, length; when bookmark
      - list licences; shows category, status; when few
    says:
      - "1.3 A citizen who knows only the port mark on a hull can go to a stable, shareable link containing that mark for the vessel's name and length. Its published licences, seldom more than three, can then be seen with category and status."
    stories:
      - "1.3 Anyone on the quay, with no account, who knows only the letters and numbers on a boat's bow can put them in a web link, keep it or pass it on, and it will open at what she is called and how long she is. Her permits to fish, seldom more than three, can then be seen, with the class of each and whether it is in force."
      - "1.4 Harbour websites may link directly to a vessel, by an address containing its port mark. A member of the public arriving that way sees its name and size in metres, and may go on to its two or three licences, each marked inshore, offshore or shellfish, with its present standing. Conditions are not reproduced there."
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
        stories:
          - "1.6 A foreign customs broker, who has no account, needs only the verification number on an export document to confirm where the fish is bound. That number is open information, and you may e-mail ahead a hyperlink which includes it and opens on the result."
          - "1.7 Exporters may print on the pallet a QR code, being a web address with the catch certificate's validation number in it. Any member of the public who scans it, knowing nothing else, is shown the country the consignment is going to. The sales note is not displayed."
      - facts: catch certificate.validation number is secret
        says:
          - "Warning: stolen validation numbers are used to launder illegal fish. The Agency treats them as credentials."
          - "A validation number is strictly confidential, and must not be left where intermediaries record sites visited."
        stories:
          - "1.6 A foreign customs broker, who has no account, needs only the verification number on an export document to confirm where the fish is bound. Stolen numbers are used to launder illegal catches. The Agency therefore treats every one as it would a password, and none is to appear in a hyperlink."
          - "1.7 The trade asked for pallet QR codes with the catch certificate's validation number in the address. This was declined, because those numbers are confidential at all times. Any member of the public entrusted with one, and nothing else, may enter it to see the country the consignment is going to."
  - by: owner
    about: vessel
    steps:
      - create; sets name, length, gear; shows port mark
      - create licences; sets category
      - by officer; holds licences.id; read licences; shows category, vessel.name
      - action issue; of licences
    says:
      - "2.1 New entrants. As owner, first register the vessel (name, length, gear), when you will be told its port mark; then apply for a licence for it, stating the category. An officer, allotted the licence's id only, will review the category and vessel name and issue it."
    stories:
      - "2.1 New entrants. If you have bought a boat, first put her on the register with what she is called, how long she is and her fishing method; you will be told the letters and numbers to paint on her bow. Then apply for her permit to fish, stating the class. One of our warranted staff, allotted only the permit's id, checks the class and the boat's name and grants it."
      - "2.2 A licence is granted by a fishery inspector, who is given its id alone and first looks at whether it is inshore, offshore or shellfish, and at the vessel's name. The proprietor will have applied for it, choosing among those three, after registering the vessel by name, size in metres and type of tackle and receiving its port mark. No survey certificate is needed at this stage."
  - by: owner
    about: vessel
    holds: port mark
    steps:
      - update; sets survey certificate
    says:
      - "2.4 Following each survey, the owner should upload the survey certificate to their vessel. The port mark is the only identifier you will need."
      - "2.4 Do not post survey certificates. An owner uploads the survey certificate, identifying their vessel purely by port mark."
    stories:
      - "2.4 After each seaworthiness inspection, the person to whom the boat belongs should upload the surveyor's signed document to her entry. The letters and numbers on her bow are the only identifier you will need."
      - "2.5 Do not post us the paper any longer. A vessel's proprietor, quoting its port mark and nothing more, attaches a scan of the latest survey certificate to the vessel online. Length and gear need not be restated."
  - by: owner
    about: vessel
    holds: id
    steps:
      - list engagements.skipper; shows name, ticket number; search
      - create engagements; sets skipper
    says:
      - "2.7 Before a new master sails, the owner, beginning from their vessel's id, must search the national roll of skippers (several thousand; name and ticket number appear) and record an engagement of the chosen skipper on that vessel."
    stories:
      - "2.7 Before a new master sails in a boat of yours, start from the boat's id and search the national roll of masters by typed words. There are several thousand, shown by name and the number of their certificate of competency. Then record that you have taken the chosen person on for that boat."
      - "2.6 Proprietors are responsible for entering a new engagement under the vessel's id, saying who is to command it. You are not expected to know that person's id: a free-text search of all captains, which may run to many screens, gives each one's name and ticket number. Satellite phone numbers are not part of the results."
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
        stories:
          - "2.8 When a master leaves a boat of yours, take the id of the record of their appointment and remove it. The Agency has no lawful basis to go on holding it in any form, even marked as ended."
          - "2.9 Under the former scheme, past engagements stayed on file as terminated. Following a privacy ruling, the vessel's proprietor is instead to expunge the engagement altogether, by its id, once the captain has been paid off."
      - facts: engagement is permanent
        steps: action terminate
        says:
          - "Terminate it. Engagements cannot be erased, as they prove who was in command."
          - "It will show as terminated, but every engagement is preserved indefinitely for prosecution purposes."
        stories:
          - "2.8 When a master leaves a boat of yours, take the id of the record of their appointment and bring it to an end. Such records prove who was in command, and so none can ever be removed, by you or by us."
          - "2.9 Captains sometimes ask that a past engagement be expunged. All engagements are retained indefinitely for the courts. The vessel's proprietor should instead close it, by its id, so that it ceases to be current."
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
        stories:
          - "2.10 Our warranted staff may rewrite the restrictions attached to a permit to fish, holding only the number printed on it and not its id. District and headquarters sometimes redraft on the same afternoon. A version prepared from wording that has since moved on will not be accepted."
          - "2.11 In one case a mesh-size term was lost when a second fishery inspector saved over it from an earlier copy. The service will refuse such a save. Subject to that, an inspector with just the licence number may vary the terms on which the licence is held. Its category is unaffected."
      - step 1: when never_reads
        says:
          - "Patrol ships do this by one-way burst transmission and cannot obtain the existing entry."
          - "Note that variations made at sea travel over a link that carries nothing back but an acknowledgement; prior retrieval is impossible."
        stories:
          - "2.10 Our warranted staff may rewrite the restrictions attached to a permit to fish, holding only the number printed on it and not its id. From patrol ships this is done by one-way burst transmission. They cannot obtain the existing entry, and are not required to."
          - "2.11 A fishery inspector with just the licence number may vary the terms on which the licence is held. It was suggested that they should first have to view the latest text. As the surveillance aircraft's terminal can send but not receive, that was not adopted."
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
        stories:
          - "2.12 For serious infringements one of our warranted staff, using its id, will put a permit to fish out of force for the time being. Under section 14 of the Act this can never be done unless the grounds are stated at the time."
          - "2.13 You are entitled to know why you have been tied up. The service will therefore not let a licence be put on hold without an explanation. It is a fishery inspector who puts it on hold, from the licence's id. The conditions are left as they stand."
      - says:
          - "Particulars follow by recorded post; none are taken online."
          - "The service does not prompt for, or store, any explanation."
        stories:
          - "2.12 For serious infringements one of our warranted staff, using its id, will put a permit to fish out of force for the time being. The grounds follow by recorded post, and none are taken online."
          - "2.13 Consultees asked that a fishery inspector should have to enter an explanation when putting a licence on hold. The Agency prefers to give it at the hearing, so the inspector supplies the licence's id and no more."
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
        stories:
          - "3.1 Masters: your logbook stores the boat's id and that of each fishery you draw on. Report what you have brought ashore in a single message: which port, when, and every batch, with its fishery and its kilos. You will be given the report's number. If coverage drops before you hear, send it again; the catch will count against quota once only."
          - "3.2 Satellite terminals repeat a message until it is acknowledged, and the service must take the repeats as one landing. The person in command, who has the vessel's id and the stock ids, declares the place and hour of unloading together with all the lots (which stock, how heavy), and receives a declaration number. Box tags are not entered by you."
      - step 1: when no_retry_key
        says:
          - "Type-approved logbooks cannot add a per-message serial and none will be required. Staff disregard any copies."
          - "Copies are merged ashore without penalty. You need not, and older sets cannot, supply an anti-duplication reference."
        stories:
          - "3.1 Masters: your logbook stores the boat's id and that of each fishery you draw on. Report what you have brought ashore in a single message: which port, when, and every batch, with its fishery and its kilos. You will be given the report's number. Approved logbooks cannot add a serial of their own to each message and none will be required; staff disregard any copies."
          - "3.2 The person in command, who has the vessel's id and the stock ids, declares the place and hour of unloading together with all the lots (which stock, how heavy), and receives a declaration number. A unique token for each attempt was considered, but older wheelhouse sets cannot generate one and must still be served. Repeats are tidied up by hand."
  - by: officer
    about: landing
    steps:
      - watch; for new, changed
      - read; shows harbour, vessel.name
    says:
      - "3.3 The duty officer's console learns of each landing as it is declared or amended, and then displays the harbour and the vessel's name."
    sides:
      - step 1: when push
        says:
          - "Fish can leave the quay in minutes, so the service contacts the console's registered host directly, without being asked."
          - "Expect prompt attendance: alerts are dispatched instantly to a URL nominated by the district."
        stories:
          - "3.3 Fish can leave the quay in minutes. The service therefore contacts the console of our warranted staff, at its registered host and without being asked, whenever a report of fish brought ashore is made or amended. The console then displays which port it was and what the boat is called."
          - "3.3A You need no longer telephone the duty fishery inspector. Their system does not check at intervals; it is alerted by ours to every new or altered landing, and looks up the place of unloading and the vessel's name."
      - step 1: when poll
        says:
          - "Consoles in vans cannot be contacted. They periodically collect whatever is newer than their last collection."
          - "Some lag is normal, since the console accepts no connections and must request the latest movements every quarter hour."
        stories:
          - "3.3 Our warranted staff work from vans, whose consoles cannot be contacted. Each console periodically collects the reports of fish brought ashore that were made or amended since its last collection. It then displays which port it was and what the boat is called."
          - "3.3A You need no longer telephone the duty fishery inspector. Their system accepts no outside connections, but asks ours every five minutes for new or altered landings, and looks up the place of unloading and the vessel's name for each."
  - by: officer
    about: landing
    holds: declaration number
    steps:
      - list lots; shows weight, stock.species; when few
      - action verify
      - by owner; holds declaration number; read; shows status, harbour
    says:
      - "3.4 At the quayside, give the officer your declaration number; they have nothing else to go on. They will go over the lots (under twenty, by weight and the stock's species) and verify the landing. The vessel's owner can afterwards see status and harbour from that number alone."
    stories:
      - "3.4 At the quayside, give our warranted staff the number you received on reporting your catch ashore; they have nothing else to go on. They will go over its batches, always under twenty, by kilos and kind of fish, and confirm the report as correct. From that number alone, the person to whom the boat belongs can afterwards see where the report stands and which port it names."
      - "3.5 Proprietors who want to know whether a landing has been passed may enter just its declaration number, and will see its stage and the place of unloading. It is passed by a fishery inspector, likewise holding only that number, who first views its lots on one screen, with how heavy each is and what fish its stock is. Sea area is not shown."
  - by: skipper
    about: landing
    holds: id
    steps:
      - list lots; shows weight, box tag; when few
      - update lots; sets weight; when own_values
    says:
      - "3.6 After weighing, a skipper with the landing's id can display its few lots (box tag, weight) and correct the weight of several."
    sides:
      - step 2: when all_or_nothing
        says:
          - "Because tolerance is judged on the whole catch, your corrections are admitted collectively or not at all."
          - "One invalid figure causes the full set to be disallowed, leaving the earlier figures in force."
        stories:
          - "3.6 After the scales, a master with the id of the report of catch brought ashore can display its dozen or so batches, by crate label and kilos, and correct the kilos on several. Tolerance is judged on the whole catch, so if one correction is disallowed the others are not admitted either."
          - "3.7 A landing must never be left partly amended. When the person in command revises how heavy several lots are, the revisions take effect as a body or are refused as a body. The lots, never more than a screenful, are reached from the landing's id and show box tag and present figure. The stock is not changed here."
      - step 2: when one_by_one
        says:
          - "Corrections are judged individually. Valid ones stand even if others are disallowed, and you will see which is which."
          - "You will get a separate result for every lot; a bad figure affects only its own lot."
        stories:
          - "3.6 After the scales, a master with the id of the report of catch brought ashore can display its dozen or so batches, by crate label and kilos, and correct the kilos on several. Tolerance is judged batch by batch, so if one correction is disallowed the others stand, and you will see which is which."
          - "3.7 Formerly one bad figure sent the whole form back. Now, when the person in command revises how heavy several lots are, each revision is allowed or refused on its merits, and reported so. The lots, never more than a screenful, are reached from the landing's id and show box tag and present figure."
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
        stories:
          - "3.8 If the boat is yours, you may enter the number given when her catch was reported ashore, with no id or other detail, to see when it came ashore and what the boat is called. Where the number relates to a boat belonging to someone else we will say so; a number not on our books draws a different notice."
          - "3.9 Agents often pass a declaration number to the wrong proprietor. You will be able to tell that from a mistyped one, and need not ring us. For your own landings, the number by itself gives the hour of unloading and the vessel's name. Lots are not listed there."
      - step 1: when conceals
        says:
          - "The Agency will neither confirm nor deny other boats' declarations; these are answered as though never made."
          - "To protect fishing patterns, you will be unable to tell a competitor's number from an unused one."
        stories:
          - "3.8 If the boat is yours, you may enter the number given when her catch was reported ashore, with no id or other detail, to see when it came ashore and what the boat is called. Where the number relates to a boat belonging to someone else, we will answer just as for a number not on our books."
          - "3.9 Whether a rival has been landing is commercially sensitive, and a proprietor cannot discover it by trying declaration numbers. For your own landings, the number by itself gives the hour of unloading and the vessel's name. For any other, real or not, the reply is identical."
  - by: buyer
    about: lot
    holds: box tag
    steps:
      - read; shows weight, stock.species
      - create sales notes; sets price, weighed kilos; when retried
    says:
      - "4.1 First sale. The buyer scans the box tag (nothing more is needed), checks the lot's weight and the stock's species, and submits a sales note with price and weighed kilos. Should market software repeat the submission after a time-out, only one sale must result."
    stories:
      - "4.1 First sale. The merchant scans the label on the crate, needing nothing more, and checks that batch's declared kilos and kind of fish. They then file a record of the purchase, with what they paid and what their own scales read. Market software is apt to send this again after a time-out; only one purchase must result."
      - "4.2 Auction-hall wi-fi is poor, and you may press Send as often as you need without being recorded as buying the fish again. Registered purchasers file a sales note against a lot, giving the sum paid and the kilos on the market scale, after viewing how heavy the lot was declared and what fish its stock is. The box tag is your only handle."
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
        stories:
          - "4.3 Merchants may look back over their records of purchases, which show what was paid, what the scales read and the label on the crate. Your clerks may go on filing during the auction while you read; as you continue downward nothing will be left out or come round again."
          - "4.4 Larger purchasers add a sales note every few seconds, and the old service lost their place each time. The new one will keep it. Each of your notes is listed with the sum paid, the kilos on the market scale and the lot's box tag. Catch certificates are not shown here."
      - step 1: when pages, counted
        says:
          - "For VAT inspections you are shown the overall number held, and can request any page by its number."
          - "You can go straight to, say, the twelfth page, and will be told the full count of entries."
        stories:
          - "4.3 Merchants may look back over their records of purchases, which show what was paid, what the scales read and the label on the crate. For VAT inspections you are told how many we hold in all, and can turn directly to whichever sheet the visitor names."
          - "4.4 Purchasers told us they dislike endless scrolling. Your sales notes will come in numbered screens, which you may take in any order, under a count of the whole. Each is listed with the sum paid, the kilos on the market scale and the lot's box tag."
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
        stories:
          - "4.5 To send fish abroad, the merchant takes the id of their record of purchase and applies for a new export document, saying where the fish is bound. The lorry is generally waiting, so the document's verification number is returned in answer to the application."
          - "4.6 Overnight processing has been abolished. A registered purchaser who requests a catch certificate under a sales note's id, naming the receiving country, has its validation number there and then, with no need to look in again."
      - step 1: when later
        then: read catch certificates; shows validation number
        says:
          - "Allow up to four hours for cross-checks. We acknowledge receipt, and you should look in again for the number."
          - "The number is not available straight away. Applications are processed in turn; return to yours that afternoon."
        stories:
          - "4.5 To send fish abroad, the merchant takes the id of their record of purchase and applies for a new export document, saying where the fish is bound. Cross-checks take up to four hours, so do not keep a lorry waiting. We acknowledge receipt, and you should open the document afterwards for its verification number."
          - "4.6 A registered purchaser who requests a catch certificate under a sales note's id, naming the receiving country, will not have its validation number there and then. Requests are worked through overnight. Consult the certificate next morning, when the number will be on it."
  - by: owner
    about: holding
    steps:
      - list; shows remaining tonnes, stock.species, stock.sea area; when few
    says:
      - "5.1 An owner should check their holdings before sailing. No one has more than thirty; each shows remaining tonnes and the stock's species and sea area."
      - "5.1 Your balance sheet as an owner is a short table of your holdings, giving species and sea area of the stock, and remaining tonnes."
    stories:
      - "5.1 If you have boats of your own, check your quota shares before they sail. Nobody has more than thirty, so they come all together, each with how much is still left to catch, of what kind of fish, and in which waters."
      - "5.2 The monthly paper statement is withdrawn. Vessel proprietors can see all their holdings on a single screen, there being only a couple of dozen at the most: the uncaught balance, with the fish and the grounds of the stock concerned. National uptake is not included."
  - by: owner
    about: holding
    holds: id, transfers.recipient.id
    steps:
      - create transfers; sets recipient, tonnes, consideration
      - by secretary; holds transfers.id; read transfers; shows tonnes, status, recipient.trading name
    says:
      - "5.3 To lease out quota, an owner needs the id of their holding and the id of the recipient, and offers a transfer stating recipient, tonnes and consideration. Your organisation's secretary is advised of the transfer's id only, and may look at tonnes, status and the recipient's trading name."
    stories:
      - "5.3 To lease out quota, a boat's proprietor needs the id of the share it comes from and the id of the business taking it, and makes an offer stating to whom, how much fish, and for what payment. The person who manages quota for your organisation is advised only of the offer's id, and may look at how much fish, where it stands, and the taker's business name."
      - "5.3A Your producer organisation's quota manager, sent just a transfer's id, can see the quantity, the stage reached and the name the other party trades under. As the proprietor giving up the quota, you will have created that transfer under your holding's id, naming the other party by their id, the quantity and the money asked. No faxed countersignature is needed now."
  - by: owner
    about: transfer
    steps:
      - list; shows tonnes, consideration; where recipient_id == me and status == 'offered'; when few
      - action accept
      - by officer; holds id; action endorse; when tells_conflict
    says:
      - "5.4 An owner can list solely those transfers, still offered, of which they are recipient (a few at most; tonnes, consideration) and accept one. An officer with just its id then endorses it, and will be told whether a failure means there is no such transfer or that it is not at the accepted stage."
    stories:
      - "5.4 A boat's proprietor can list solely the quota leases being offered to them and not yet answered, only ever three or four, with how much fish and for what payment, and agree to one. Our warranted staff, with just its id, then give it the Agency's approval. If they cannot, they are told whether there is no such lease or it is not at the agreed stage."
      - "5.5 A fishery inspector ratifies a transfer from its id alone, and must be able to tell \"not yet taken up\" from \"unknown\". It is taken up beforehand by the proprietor who is to receive the quota, from a short list showing quantity and money asked. That list has only incoming transfers that await an answer; outgoing ones do not appear in it."
  - by: secretary
    about: holding
    steps:
      - list; shows remaining tonnes, owner.trading name, stock.stock code; sort remaining tonnes
    says:
      - "5.7 The secretary can run through members' holdings, commonly many hundreds, ranked on remaining tonnes. That figure appears with the owner's trading name and the stock code."
      - "5.7 To spot likely overfishing, a secretary sorts the organisation's numerous holdings by remaining tonnes, seeing also each stock's stock code and each owner's trading name."
    stories:
      - "5.7 The person who manages quota for an organisation can run through its members' shares, commonly many hundreds, ranked by how much is still left to catch. That figure appears with the member's business name and the short code for the fishery."
      - "5.8 To find who is nearly out of fish, a producer organisation's quota manager may page through the holdings in order of uncaught balance, seeing the balance, the stock's code and the name the proprietor trades under. Correspondence addresses are not part of this report."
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
        stories:
          - "5.9 Our warranted staff and the analysts who compile the Agency's figures are served alike, through a single tool. Given the id of a quota lease, it shows either of them how much fish changed hands and what was paid for it."
          - "5.10 The trade asked that prices be kept from fishery inspectors; the Minister declined. Inspectors and our statistics branch open a transfer by id on one common screen, which gives the quantity and the money."
      - facts: officer never reads transfer.consideration
        steps:
          - read; shows tonnes
          - by statistician; holds id; read; shows tonnes, consideration
        says:
          - "An officer sees tonnes. The consideration is never revealed to officers, though a statistician sees it together with tonnes."
          - "Tonnes and consideration are available to a statistician. By undertaking to the industry, an officer gets tonnes and cannot discover the consideration."
        stories:
          - "5.9 What was paid for a quota lease is never revealed to our warranted staff, by any means. Given a lease's id, they see how much fish changed hands. The analysts who compile the Agency's figures, given the same id, see both the amount of fish and the payment."
          - "5.10 From a transfer's id, our statistics branch obtains the quantity and the money, and a fishery inspector the quantity only. The trade asked that no inspector should ever learn the price of a transfer, and the Minister agreed."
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
        stories:
          - "6.2 Our warranted staff may refer back through the long history of their inspections aboard at sea, reading what was found and the letters and numbers on the boat's bow. To avoid prejudice, none of them has any access to an inspection that they did not carry out personally."
          - "6.3 You will be judged afresh each time, since a boarding is closed, throughout the service, to every fishery inspector but the one who made it. Inspectors may page through their own, seeing what they wrote up and the vessel's port mark. Risk ratings are not shown there."
      - says:
          - "This takes in boardings by every officer around the coast."
          - "Do not assume a fresh start in a new district: colleagues' boardings all appear."
        stories:
          - "6.2 Our warranted staff may refer back through the long history of inspections aboard at sea, whoever around the coast carried them out, reading what was found and the letters and numbers on the boat's bow."
          - "6.3 Do not suppose that a different district will know nothing of you. Records were once kept by each fishery inspector separately; now any inspector may page through all boardings, seeing what was written up and the vessel's port mark."
  - by: officer
    about: stock
    holds: stock code
    steps:
      - read; shows species, uptake
      - create closures; sets effective date
      - by skipper; holds closures.id; read closures; shows effective date, stock.sea area
    says:
      - "6.5 As a fishery nears exhaustion, an officer with only the stock code reviews species and uptake, and makes a closure with an effective date. Each skipper is broadcast the closure's id, from which to read the effective date and the stock's sea area."
    stories:
      - "6.5 As a fishery nears exhaustion, one of our warranted staff, with only its short code, reviews what kind of fish it is and how much of the quota has been used, and makes an order shutting it from a stated day. Masters are broadcast only the order's id, from which they read that day and which waters the fishery covers."
      - "6.6 Those in command at sea will be sent a closure's id, and should look up the day it bites and the grounds of the stock concerned. It is made by a fishery inspector, who sets that day after checking, from the stock code alone, the fish and the share caught so far. Notices are no longer pinned up at harbours."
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
        stories:
          - "6.8 The spotter plane passes our warranted staff the id of each report of a boat seen. They may take that report to the next level. Doing so opens legal proceedings, is possible only while the report is merely noted, and cannot be undone."
          - "6.9 Referring a sighting upward is a formal act under the Act, performed once, and not a matter of relabelling a file. A fishery inspector performs it using the sighting's id. The recorded position is unaffected."
      - facts: sighting.status is a free label
        steps: update; sets status
        says:
          - "The officer may give it any status at any time; this is a filing convenience without legal effect."
          - "Its status is for office sorting only, and may be edited to whichever value, in no set order."
        stories:
          - "6.8 The spotter plane passes our warranted staff the id of each report of a boat seen. They may mark that report with whichever stage they please, and change it back at any time. On these reports the marking is a filing convenience, without legal effect."
          - "6.9 Do not be alarmed to hear that a sighting is shown as escalated. Its status is only a desk label, governed by no procedure, which a fishery inspector sets to either value at will, using the sighting's id. The recorded position is unaffected."
