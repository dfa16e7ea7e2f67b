version: 3
world: music_royalties
revision: 1
split: test
brief:
  - "The Stave Society collects performance money for songwriters and their publishers. Extracts follow from the minutes of its Members' Council, which sat to settle what the replacement rights system shall do."
  - "Minutes, Members' Council of the Stave Society (performing rights). Apologies having been taken, Council turned to its requirements for registering music, counting airplay and distributing royalties."
model:
  writer:
    fields:
      name: required
      ipi number: unique, server
      stage name: string
      bank account: label remittance
      tax residence: label remittance
  publisher:
    fields:
      name: required
      territory: string
  administrator:
    fields:
      publisher: link, required
      name: required
  work:
    permanent: true
    fields:
      publisher: link, required
      title: required
      genre: pop|folk|jazz|classical|screen, required
      iswc: unique, server
      duration: integer
      score: binary, bulky
    transitions:
      ratify: lodged -> ratified
      refuse: lodged -> refused
  split:
    fields:
      work: link, required
      writer: link, required
      percentage: number, required
    transitions:
      countersign: proposed -> agreed
  licensee:
    fields:
      name: required
      sector: radio|television|streaming|venue, required
      tariff: money, label negotiated
  usage report:
    permanent: true
    fields:
      licensee: link, required
      period: date, required
      receipt number: unique, server
      assessed fee: money, server, label negotiated
    transitions:
      certify: draft -> certified
      audit: certified -> audited
  play:
    fields:
      usage report: link, required
      work: link, required
      airings: integer, required
  statement:
    permanent: true
    fields:
      writer: link, required
      quarter: date, required
      serial: unique, server
      amount due: money, server
    transitions:
      release: withheld -> released
  earning:
    fields:
      statement: link, required
      work: link, required
      amount: money, server
  advance:
    permanent: true
    fields:
      writer: link, required
      amount: money, required
      purpose: string
    transitions:
      grant: sought -> granted
  setlist:
    fields:
      writer: link, required
      venue name: required
      concert date: date, required
    transitions:
      retract: standing -> retracted, hides it
  dispute:
    permanent: true
    fields:
      work: link, required
      writer: link, required
      adjudicator: link
      grounds: required
      docket: unique, server
      ruling: string
      deliberations: label chambers
    transitions:
      uphold: pending -> upheld
      dismiss: pending -> dismissed
  exhibit:
    fields:
      dispute: link, required
      caption: required
      recording: binary, bulky
  adjudicator:
    fields:
      name: required
      discipline: law|musicology
  unclaimed sum:
    fields:
      claim code: unique, server
      reported title: required
      amount: money, required
  tracing enquiry:
    fields:
      composer sought: required
    transitions:
      abandon: active -> abandoned
roles:
  visitor:
    anonymous: true
    says: "Any member of the public consulting the repertoire."
    rules:
      reads work if status == 'ratified': "A work is public only while it stands as ratified."
      never reads split, statement, earning, advance, setlist, dispute, exhibit, usage report, play: "Council declined to publish splits, statements, earnings, advances, setlists, disputes, exhibits, usage reports or plays."
      never reads remittance, negotiated: "Remittance and negotiated particulars are likewise unpublished."
  writer:
    rules:
      reads statement, advance, setlist if writer_id == me; reads earning via statement: "Statements, advances and setlists are disclosed solely to the writer named on them; earnings follow their statement."
      reads split if writer_id == me: "Of the splits, a writer is shown those made out to that writer, no more."
      reads dispute if writer_id == me; reads exhibit via dispute: "A writer's access to disputes, and to the exhibits under them, extends just to those that writer brought."
      reads writer.remittance if id == me; writes writer if id == me: "The roll of writers is open to fellow members, save that each inspects nobody's remittance particulars and amends nobody's writer entry but their own."
      never reads chambers, negotiated: "Chambers and negotiated particulars are not circulated to the membership."
      never writes advance.grant, statement.release, dispute.uphold, dispute.dismiss, dispute.ruling: "No writer shall grant an advance, release a statement, uphold or dismiss a dispute, or enter its ruling."
  administrator:
    says: "Copyright staff employed by a single publisher."
    rules:
      writes work if publisher_id == me.publisher_id: "The whole repertoire may be consulted, but an administrator lodges or alters a work only where their employer is its publisher."
      reads split if work.publisher_id == me.publisher_id: "Splits are within their reach solely on works that their employer publishes."
      never reads remittance, statement, earning, advance: "Statements, earnings, advances and remittance particulars are withheld from publishing houses."
      never writes work.ratify, work.refuse, split.countersign: "It does not fall to them to ratify or refuse a work, nor to countersign a split."
  licensee:
    says: "A broadcaster, streaming service or venue that pays to use the music."
    rules:
      reads usage report if licensee_id == me; reads play via usage report: "Each licensee is confined to usage reports filed in its name, together with the plays thereon."
      reads licensee if id == me: "No licensee shall be shown the record of another."
      never reads split, remittance: "Splits and remittance particulars are no concern of music users."
      never writes usage report.audit: "A licensee cannot audit a usage report."
  registrar:
    says: "The Society's officer for repertoire and membership."
    rules:
      never reads chambers: "Chambers particulars are sealed against the registrar."
  treasurer:
    rules:
      never reads chambers, exhibit: "The treasurer has sight neither of exhibits nor of chambers particulars."
  adjudicator:
    rules:
      never reads remittance, negotiated: "For impartiality's sake, remittance and negotiated particulars are denied to the panel."
journeys:
  - by: visitor
    about: work
    steps:
      - list; shows title, iswc, publisher.name; search; filters genre
    says:
      - "RESOLVED that a visitor may search the published works by free text and restrict them to one genre, every result giving title, ISWC and the publisher's name."
      - "On the public repertoire: Council agreed to a word search of works for any visitor, with genre as a restriction. Title, ISWC and name of publisher to be printed per result."
    sides:
      - step 1: when pages
        says:
          - "Music librarians cite results as 'sheet 40 of 212' and must be able to turn directly to that sheet."
          - "The Chair wished the total of matches stated, and any numbered leaf reachable without passing through the earlier ones."
        stories:
          - "A letter was read from a music librarian, who divides long results among her volunteers by numbered sheets and needs each to go straight to theirs, knowing how many matches there are in all. AGREED. Any member of the public may type what words they please, keep to one style of music, and see for each piece its name, its ISWC and what the house publishing it is called."
          - "The public catalogue was demonstrated: one types a few words, optionally chooses jazz, folk or the like, and obtains songs by title, with the international code and the publishing house's name. Council disliked the endless roll, and directed that the thousands of hits be counted at the head and that an enquirer be able to leap to the fortieth screenful. Running times were thought unnecessary here."
      - step 1: when feed
        says:
          - "Hundreds are ratified hourly; a reader continuing downward is not thereby to meet a song twice or miss one."
          - "Members complained that fresh ratifications shunt the results along during reading, so that entries recur. This is to cease."
        stories:
          - "A letter was read from a music librarian, who works steadily down long results and finds that, as new songs are accepted all day, she is shown some again and never shown others. To be remedied. Any member of the public may type what words they please, keep to one style of music, and see for each piece its name, its ISWC and what the house publishing it is called."
          - "The public catalogue was demonstrated: one types a few words, optionally chooses jazz, folk or the like, and obtains songs by title, with the international code and the publishing house's name. Council disliked the numbered screenfuls, whose contents slide as the repertoire grows by the minute, and directed that an enquirer simply continue from the last song seen. Running times were thought unnecessary here."
  - by: visitor
    about: unclaimed sum
    holds: claim code
    steps:
      - read; shows reported title, amount
    says:
      - "Item: money awaiting heirs. A visitor possessing nothing except the claim code of an unclaimed sum shall be told its reported title and amount."
    sides:
      - step 1: when bookmark
        says:
          - "As the codes are gazetted, each should form part of a permanent link that solicitors can circulate."
          - "Council saw no confidence in the code, and asked that it appear in a web address fit for printing in the newsletter."
        stories:
          - "Royalties whose owners cannot be found are advertised in the Gazette with a claim code apiece. Mrs Adeyemi asked that the online notice be clickable, and that families be able to save the address, code and all, and send it round. AGREED. Any member of the public, from that code alone, sees what the song was called when reported and how much money is waiting."
          - "On money lying unclaimed, the Chair observed that the codes are printed for all to see and confer nothing. An heir, not signed in and having only the code, is therefore to reach an ordinary, lasting web address built from it, which gives the sum held and the name under which the music was reported to us."
      - facts: unclaimed sum.claim code is secret
        says:
          - "Counsel warned that the bearer of a claim code can collect, so it is confidential and must leave no trace in browsing histories."
          - "Following the probate fraud, claim codes are to be guarded as strictly as a bank PIN."
        stories:
          - "Royalties whose owners cannot be found carry a claim code apiece. Mrs Adeyemi reported that one was taken from a library computer's history and the money collected by a stranger. AGREED that such codes appear in no address and in nothing we send back. Any member of the public, presenting that code alone, sees what the song was called when reported and how much money is waiting."
          - "On money lying unclaimed, the Chair observed that the code is as good as a bearer cheque and must everywhere be guarded like a password; a motion for clickable links accordingly fell. An heir, not signed in and having only the code, is to be told the sum held and the name under which the music was reported to us."
  - by: administrator
    about: work
    holds: splits.writer.id
    steps:
      - create; sets title, genre; with splits (writer, percentage); shows iswc
      - by registrar; holds iswc; read; shows title, publisher.name
      - action ratify
    says:
      - "Registration was rehearsed. Knowing the id of each writer, an administrator lodges a new work (title, genre) and its splits (writer, percentage) as one indivisible submission, and is given the ISWC. The registrar, passed that ISWC alone, inspects the title and the publisher's name, then ratifies the work."
    stories:
      - "A publishing house's copyright clerk, who has each songwriter's id, sends in a new song by name and style of music, together in the same submission with who wrote it and the portion due to each, and gets back its ISWC. That code alone goes to our officer for repertoire, who checks the song's name and the name of the house, and formally accepts it."
      - "The registrar explained that she is passed only an ISWC, from which she reads what the piece is called and the name of its publishing house before confirming it into the repertoire. The code is issued to the house's copyright staff when they lodge the piece, giving its title, its genre and, in that one act, every share (which composer, by an id they hold, and what per cent). Manuscripts play no part at this stage."
  - by: administrator
    about: work
    holds: id, splits.writer.id
    steps:
      - create splits; sets writer, percentage
      - by writer; holds splits.id; read splits; shows percentage, work.title
      - action countersign; of splits
    says:
      - "Late co-authors. An administrator, having the id of a house work and the id of a writer, adds a split naming that writer and a percentage. Notice goes out bearing merely the split's id; the writer peruses the percentage and the work's title, and countersigns."
    stories:
      - "Mr Okafor described being left off a song he had helped to write. AGREED that the publishing house's copyright staff, with the song's id and the member's id, may add a share for that member at so many per cent. The member is sent the share's id only, sees the figure and what the song is called, and signs to show agreement."
      - "A songwriter who receives notice of a proposed cut of a song, bearing nothing but that cut's id, shall be able to see how large it is and the song's title, and to give assent. The cut is first entered, with whose it is and its size, by a clerk at the song's publisher, who has the ids of song and songwriter. Witnessed paper forms were the former practice."
  - by: administrator
    about: work
    holds: id
    steps:
      - update; sets title, duration
    says:
      - "It was agreed that an administrator may, on a work's id, correct its title and duration."
    sides:
      - step 1: when contended
        says:
          - "London and Nashville offices revise the same songs; an amendment drawn up on a superseded version shall be turned back."
          - "Ms Adeyemi reported her correction obliterated by a coworker who had not seen it. Such a save is in future to be rejected."
        stories:
          - "A house's Nashville clerk had corrected a song's name, only for London to save from a screen opened the day before and restore the error. Council held that London should have been stopped. Subject to that, a publisher's copyright staff may, from a song's id, put right what it is called and how long it runs."
          - "RESOLVED that a clerk at the publishing house, holding a piece's id, may amend its title and playing time, provided that nobody has changed the piece since the clerk last saw it; otherwise the amendment fails. Style of music was left to a separate item."
      - step 1: when never_reads
        says:
          - "The houses' catalogue software exports overnight in one direction, and is incapable of consulting our copy beforehand."
          - "Noted that these corrections issue from a mainframe that retrieves nothing from the Society, before or afterwards."
        stories:
          - "A house's Nashville office explained that its catalogue program, signed in as the copyright clerk, sends out corrections and can receive nothing. Council accepted that these may land on top of London's. From a song's id and without first seeing our entry, a publisher's copyright staff may put right what it is called and how long it runs."
          - "RESOLVED that a clerk at the publishing house may amend a piece's title and playing time with no more in hand than its id and the new values, since these come from a nightly script unable to fetch anything from us. Style of music was left to a separate item."
  - by: administrator
    about: work
    holds: iswc
    steps:
      - update; sets score
    says:
      - "The classical members' motion carried: quoting just the ISWC, an administrator may upload the score of a work that their house publishes."
      - "Deposit of manuscripts. The score is to be uploaded to a work by its publisher's administrator, who will have the ISWC and no other reference."
    stories:
      - "Dame Judith complained that the Society knows her symphonies by name only. Carried, that the copyright staff of the house publishing a piece may send up a file of its written-out music, identifying the piece by its ISWC, which is all that they have."
      - "The basement being full, printed parts will no longer be taken by post. A publisher's clerk who knows just the international standard code of one of the house's compositions is instead to attach the sheet music to it as a scan."
  - by: administrator
    about: work
    steps:
      - list; shows title, status; where publisher_id == me.publisher_id
      - update; sets genre
    says:
      - "Reclassification. An administrator calls up the works of their own house only (some thousands; title and status displayed) and assigns a fresh genre to a number of them."
    sides:
      - step 2: when all_or_nothing
        says:
          - "A suite must not end up divided between royalty pools, so one rejection voids the entire selection."
          - "Council insisted that the selection take effect as a whole or else be left wholly untouched."
        stories:
          - "Half an opera was last year moved to classical and half left behind, and was paid at two rates. Henceforth, if any chosen piece cannot be moved, none is. A publisher's copyright clerk goes through the thousands of pieces of that house alone, seeing what each is called and whether lodged, ratified or refused, and changes the style of music on a number together."
          - "RESOLVED that re-filing a selection of songs under another genre be one transaction, answered with a single yes or no for the lot. The selection is made by the publishing house's staff from a long schedule limited to their own employer's songs, giving the name and standing of each. Running times do not appear in it."
      - step 2: when one_by_one
        says:
          - "Each song stands on its merits: the acceptable ones take effect, and the fate of each is made known."
          - "An objection to one song is not to delay its neighbours, provided the house learns which was objected to."
        stories:
          - "Four hundred songs last year failed to move to folk because of a fault in one. Henceforth the sound ones go through, and it is said which did not. A publisher's copyright clerk goes through the thousands of pieces of that house alone, seeing what each is called and whether lodged, ratified or refused, and changes the style of music on a number of them."
          - "RESOLVED that, in re-filing a selection of songs under another genre, each be answered with its own yes or no, whatever befalls its neighbours. The selection is made by the publishing house's staff from a long schedule limited to their own employer's songs, giving the name and standing of each. Running times do not appear in it."
  - by: registrar
    about: work
    holds: id
    steps:
      - action refuse
    says:
      - "Where a lodged work is plainly copied, the registrar, working from its id, refuses it."
    sides:
      - facts: work.refuse needs a reason
        says:
          - "By nine votes to two, no refusal is valid unless a reason accompanies it."
          - "Natural justice was held to demand a written reason on every such occasion."
        stories:
          - "A member whose song was turned away had written four times to ask why, and the office could not tell him. RESOLVED that no song ever again be turned away without the cause being stated in the same act. It is the officer for repertoire who turns it away, by its id."
          - "The registrar, having the id of a newly lodged piece that is evidently another's tune, rejects it. Council, noting that rejections may be challenged in court, directed that every one must say why and that one left blank shall not go through. A proposal for a rejection fee found no seconder."
      - says:
          - "On legal advice the Society offers no explanation and minutes none."
          - "A proposal to collect grounds for refusal was defeated; the bare decision suffices."
        stories:
          - "A member whose song was turned away as a copy had sued over the wording of our explanation. RESOLVED that none be written down in future. The officer for repertoire turns a song away by its id, and is asked for nothing else."
          - "The registrar, having the id of a newly lodged piece that is evidently another's tune, rejects it. A motion that she should have to say why was lost by nine votes to two, and the act stands without remark. A proposal for a rejection fee found no seconder."
  - by: registrar
    about: writer
    holds: ipi number
    says:
      - "Telephone enquiries to head office, where staff are given a writer's IPI number and nothing further."
    sides:
      - by: registrar, treasurer
        steps: read; shows name, bank account
        says:
          - "Registrar and treasurer are to share one identical view, comprising name and bank account."
          - "Whether the treasurer or the registrar answers, the same screen gives the name and the bank account."
        stories:
          - "Members who ring head office give their IPI number and no more. The officer for repertoire and the officer who keeps the Society's money take such calls at the same desk, on the same screen, and each is to see what the member is called and where their royalties are paid."
          - "Council declined to pay for two enquiry programs. Registrar and treasurer will use a single one, behaving alike for both, which from a songwriter's IPI number alone brings up the name and the banking details. Country of taxation was not thought needful for the purpose."
      - facts: registrar never reads writer.bank account
        steps:
          - read; shows name
          - by treasurer; holds ipi number; read; shows name, bank account
        says:
          - "The registrar sees the name, but at the auditors' behest never any bank account; the treasurer, from that IPI number, sees name and bank account."
          - "Name and bank account go to the treasurer. The registrar obtains the name, being henceforth barred from every writer's bank account."
        stories:
          - "Members who ring head office give their IPI number and no more. From it the officer for repertoire sees what the member is called; following last spring's fraud, she is never, by any route, to see where a member's royalties are paid. The officer who keeps the Society's money, from the same number, sees both."
          - "The treasurer, with a songwriter's IPI number alone, is to bring up the name and the banking details. The registrar makes the like enquiry from that number for the name only, the auditors having required that members' banking details be closed to her throughout the system. Country of taxation was not thought needful for the purpose."
  - by: licensee
    about: usage report
    holds: plays.work.id
    steps:
      - create; sets period; with plays (work, airings); shows assessed fee
    says:
      - "Returns. A licensee, whose playout logs supply each work's id, files a new usage report for a period, the plays (work and airings) enclosed in the same filing, and is to learn the assessed fee."
    sides:
      - step 1: when later
        then: read; shows assessed fee
        says:
          - "Pricing runs to several hours; the station is acknowledged meanwhile and enquires again for the figure."
          - "The Treasurer cautioned that assessment is an overnight affair, the outcome being collected next day."
        stories:
          - "A broadcaster sends in a new return of the music it has used, stating the stretch of time covered and enclosing, in the one filing, each song (by the id in its logs) and how many times it went out. It wishes to know what it owes. As the reckoning runs through the night, it is told only that the return is in, and looks at it next day for the sum."
          - "The charge on a streaming service's return takes hours to work out, and Council agreed that the service cannot be kept on the line but must come back for it. Those who pay to use our music file each return whole: the period, with a line for every piece, whose id they have, and its number of airings. Spreadsheets by email will cease."
      - step 1: when at_once
        says:
          - "The tariff being simple multiplication, the figure shall be stated in the acknowledgement itself."
          - "Stations were promised the sum immediately upon filing, without need of further enquiry."
        stories:
          - "A broadcaster sends in a new return of the music it has used, stating the stretch of time covered and enclosing, in the one filing, each song (by the id in its logs) and how many times it went out. It wishes to know what it owes. The reckoning, which once ran through the night, now takes no time, and the sum is to be in our reply to the filing."
          - "The charge on a venue's return is a flat rate times a count, and Council agreed that it be quoted back in the very answer, with no call to come back. Those who pay to use our music file each return whole: the period, with a line for every piece, whose id they have, and its number of airings. Spreadsheets by email will cease."
  - by: licensee
    about: usage report
    holds: id
    steps:
      - action certify
      - by treasurer; holds receipt number; read; shows period, licensee.name
      - list plays; shows airings, work.title
      - action audit
    says:
      - "The licensee certifies a draft usage report, of which it has the id. Thereafter the treasurer, furnished solely with its receipt number, notes the period and the licensee's name, examines its plays (tens of thousands, each with airings and the work's title) and records the report as audited."
    stories:
      - "A radio station, with the id of its draft return, declares it true and complete. The officer who keeps the Society's money is then given its receipt number only, and sees the stretch of time covered and what the station is called; goes through its tens of thousands of lines, each giving the song's name and how many times it went out; and marks the return as having passed inspection."
      - "The treasurer described auditing a music user's return: from nothing but the receipt number he reads the period and the name of who filed it, then works through the very long log of songs, by title and count of broadcasts, and lastly records the audit as done. This follows the music user's own attesting of the return, by its id. The fee does not enter into this exercise."
  - by: licensee
    about: usage report
    holds: receipt number
    steps:
      - read; shows status, assessed fee
    says:
      - "A licensee citing a receipt number, and that only, may ascertain the status and assessed fee of the usage report."
    sides:
      - step 1: when conceals
        says:
          - "Who has filed is market intelligence. A competitor's receipt shall draw precisely the answer given to a fictitious one."
          - "Council directed that a station be unable to deduce whether a receipt not its own is genuine."
        stories:
          - "One streaming service was found to have tried receipt numbers at random to discover whether its rivals had filed. Our answer to another's number is to give away no more than our answer to an invented one. For its own return, a music user with only that number is told where the return stands and what it has been charged."
          - "A broadcaster, quoting the number on its receipt and nothing else, may learn how far its return has got and the fee worked out on it. The radio groups asked for a message that a return exists but is another station's; REFUSED, since a station is not to be able to tell that case from a slip of the finger."
      - step 1: when tells_forbidden
        says:
          - "Radio groups hold many licences; 'filed by a sister station' and 'unknown to the Society' are to be distinct answers."
          - "Where the receipt is real but another station's, they shall be so informed, as against being told it is mistaken."
        stories:
          - "One station in a group spent a week supposing its return lost, having merely quoted its sister's receipt number. Our answer to another's number is to differ plainly from our answer to an invented one. For its own return, a music user with only that number is told where the return stands and what it has been charged."
          - "A broadcaster, quoting the number on its receipt and nothing else, may learn how far its return has got and the fee worked out on it. The radio groups asked for a message that a return exists but is another station's, as against a slip of the finger; GRANTED, the fact of filing being no confidence."
  - by: treasurer
    about: usage report
    steps:
      - watch; for new, changed
      - read; shows period, assessed fee
    says:
      - "The treasurer's ledger is to become aware of every usage report newly filed or altered, whereupon it takes down the period and assessed fee."
    sides:
      - step 1: when push
        says:
          - "The ledger's supplier maintains a listening address, to which the Society shall send word forthwith."
          - "Periodic checking was thought too tardy; our system is to notify the ledger's host as each occurs."
        stories:
          - "The accounts package, which runs under the treasurer's sign-in, does not go looking for news; it waits to be called at an address of its own. The Society is to call it as each broadcaster's return is filed or changed, and it will then fetch that return for the stretch of time covered and the sum charged."
          - "The officer in charge of the Society's money said that hourly checking left his books behind on quarter days. AGREED that word of any new or altered return of music used be sent to his ledger's server the moment it happens, the ledger thereupon reading the period and the fee. The filer's name it does not need."
      - step 1: when poll
        says:
          - "The insurers forbid inbound connections to the ledger, which will therefore enquire hourly after intervening changes."
          - "Being unreachable from without, the ledger must itself come and ask what has moved since its previous visit."
        stories:
          - "The accounts package, which runs under the treasurer's sign-in, sits on a machine that nothing outside can call. Each evening it is to ask which broadcasters' returns have been filed or changed since the evening before, and it will then fetch each for the stretch of time covered and the sum charged."
          - "The officer in charge of the Society's money said that he would have liked word sent to his ledger, but that it has no address to send to. AGREED that it catch up for itself, at intervals, on new or altered returns of music used, thereupon reading the period and the fee of each. The filer's name it does not need."
  - by: writer
    about: statement
    steps:
      - list; shows quarter, amount due; sort quarter
      - list earnings; shows amount, work.title
    says:
      - "Every writer shall be able to survey decades of their statements in order of quarter (quarter and amount due shown) and, choosing one, go through its very numerous earnings, each with amount and the work's title."
      - "Mr Baptiste asked, as a writer, for his long run of statements sorted on quarter, giving quarter and amount due; and under any one, the earnings, often many hundreds, with the title of the work and the amount. Agreed."
    stories:
      - "Mr Lindqvist, a songwriter of fifty years' standing, has two hundred royalty accountings in a shoebox. Members are to see their own arranged by the three months each covers, with that date and the total payable, and to open one to go through its thousands of lines, each giving a song's name and what it brought in."
      - "To answer the question 'which of my songs made the money?', a composer picks one from the long run of their royalty statements, ordered by quarter and showing the quarter and what is owed, and is given its breakdown, also very long: the sum earned and the title of the piece. Charts were discussed and deferred."
  - by: treasurer
    about: statement
    holds: serial
    steps:
      - action release; when tells_conflict
    says:
      - "Distribution day: the treasurer keys a serial, having no other particular, and releases that statement. An unrecognised serial and a statement released previously are to be reported as different faults."
    stories:
      - "The officer who keeps the Society's money, knowing only the serial printed on a member's royalty accounting, lifts the hold on it. Last June he was told 'not found' of one that had simply gone out already, and searched for it all afternoon; those two troubles are to be told apart."
      - "RESOLVED that where a royalty statement cannot be let go to its member, the system say whether that is because no such serial exists or because it is no longer being withheld. The letting go is done by the treasurer, from the serial alone. The amount is not re-entered."
  - by: writer
    about: advance
    steps:
      - create; sets amount, purpose
      - by treasurer; holds id; read; shows amount, purpose, writer.name
      - action grant
    says:
      - "Hardship fund. A writer applies for a new advance, stating amount and purpose. The treasurer, to whom only its id is referred, considers both alongside the writer's name, and grants it."
    sides:
      - step 1: when retried
        says:
          - "Touring members' applications are often retransmitted from poor hotel connections; one application must never be booked as two debts."
          - "Council recalled the member indebted doubly because her tablet repeated an unanswered application, and required that this be impossible."
        stories:
          - "A songwriter on tour asked for money ahead of royalties; her phone, hearing nothing, asked again, and she was booked as owing both. That is to count as one request. The member states how much and what for. The officer who keeps the Society's money, given only the request's id, sees those and what the member is called, and says yes."
          - "The treasurer, to whom just the id of a hardship loan is referred, reads the sum, its intended use and the applicant's name, and approves it. The composer applies beforehand with that sum and use; and since the members' app sends afresh whenever a reply goes astray, the Society must recognise an application that it has already taken. Interest was proposed and rejected."
      - step 1: when no_retry_key
        says:
          - "A duplicated application is simply ignored by the office, and the members' form, which cannot generate a one-off marker, shall not be asked for one."
          - "Repeat applications were deemed innocuous; no uniqueness token is to be demanded of applicants."
        stories:
          - "A songwriter on tour asked for money ahead of royalties and her phone asked again; the office threw the spare away and no harm was done. Members' devices shall not be made to label each attempt. The member states how much and what for. The officer who keeps the Society's money, given only the request's id, sees those and what the member is called, and says yes."
          - "The treasurer, to whom just the id of a hardship loan is referred, reads the sum, its intended use and the applicant's name, and approves it. The composer applies beforehand with that sum and use, on a plain web form that cannot invent a unique tag for each sending and must work without one. Interest was proposed and rejected."
  - by: writer
    about: writer
    steps:
      - read; shows bank account, tax residence; where id == me
      - update; sets bank account, tax residence
    says:
      - "NOTED that paper mandates are discontinued. A signed-in writer reviews the bank account and tax residence on their own entry and may alter both."
      - "Each writer is to be able to verify, and thereafter amend, their personal bank account and tax residence without writing to the office."
    stories:
      - "Ms Duarte, having moved to Lisbon, waited five months for the office to act on her letter. AGREED that a songwriter, signed in, may see on their own record where their royalties are paid and in which country they are taxed, and change both for themselves."
      - "Composers are to keep their own payment particulars up to date: each calls up their own entry on the roll, checks the banking details and the place where they are liable to tax, and amends the two. Stage names were mentioned, but form no part of this screen."
  - by: writer
    about: setlist
    steps:
      - create; sets venue name, concert date
    says:
      - "For the small-gigs scheme, a writer declares a new setlist by venue name and concert date."
      - "The folk section secured agreement that a writer may enter a setlist after performing, venue name and concert date being all that is asked."
    stories:
      - "So that pub and club performances may be paid for, a songwriter is to be able to tell the Society of a gig they have played, making a new declaration that says what the place is called and on which day they played it."
      - "The folk members reported that live shows go uncounted. RESOLVED that a composer may enter a fresh setlist giving only the name of the hall and the day of the show. An amendment requiring ticket stubs was lost."
  - by: writer
    about: setlist
    holds: id
    says:
      - "Concerts that did not go ahead. The writer has the id of a setlist they declared prematurely."
    sides:
      - steps: delete
        says:
          - "They may delete it outright, the Society retaining nothing."
          - "Council saw no merit in preserving it; it is to be expunged."
        stories:
          - "A songwriter who declared a gig that was then rained off feared it would be held against her as a false claim. Council agreed that, by the declaration's id, she may strike it from our records so entirely that nothing shows it was ever made."
          - "Rule 31, under which cancelled shows were merely marked and kept, is repealed. A composer with the id of a setlist they entered too soon may have it erased, and the Society will hold no copy."
      - facts: setlist is permanent
        steps: action retract
        says:
          - "They may retract it, but under Rule 31 every setlist remains in the archive in perpetuity."
          - "It shall be marked retracted. Destruction of any setlist was ruled out, the fraud examiners relying on them."
        stories:
          - "A songwriter who declared a gig that was then rained off feared it would be held against her as a false claim. Council agreed that, by the declaration's id, she may take it back, so that it no longer stands. Erasure was refused: every such declaration is kept for all time, whoever asks."
          - "Rule 31, under which no setlist is ever removed from the Society's records, was reaffirmed. A composer with the id of one they entered too soon may formally withdraw it, and it remains on file so marked."
  - by: writer
    about: work
    holds: iswc
    steps:
      - create disputes; sets grounds
      - by registrar; holds disputes.id; list disputes.adjudicator; shows name, discipline; when few
      - update disputes; sets adjudicator
    says:
      - "Contested authorship. From a work's ISWC alone, a writer brings a dispute, setting out the grounds. The registrar receives the dispute's id, consults the panel of adjudicators (seven in all; name and discipline) and appoints one as its adjudicator."
    stories:
      - "A songwriter who believes a song to be partly theirs, and has only its ISWC, opens a case against it saying why. The officer for repertoire is passed that case's id, looks over the seven members of the panel, seeing what each is called and whether trained in law or musicology, and puts one of them on the case."
      - "The registrar asked to choose who hears each quarrel over authorship. Given its id, she is to see the whole panel, which fits on a postcard, by name and field of expertise, and assign one to it. The quarrel itself is raised by a composer, from the piece's ISWC alone, with the basis of the complaint. Drawing lots was considered and dropped."
  - by: writer
    about: dispute
    holds: docket
    steps:
      - create exhibits; sets caption, recording
    says:
      - "Demo tapes being admissible, a writer who has only the docket of their dispute may add an exhibit, uploading the recording under a caption."
      - "On evidence: the writer quotes the docket, nothing more, and puts a new exhibit into the dispute, consisting of a caption and an uploaded recording."
    stories:
      - "Mr Reyes won his case on the strength of a cassette. AGREED that a songwriter, knowing only the docket of a case they have brought, may put in a new piece of evidence, sending up the audio with a line to say what it is."
      - "Evidence in quarrels over authorship was formerly played to the panel in person. The complaining composer will now add each item themselves, as a sound file and a short label, quoting the docket and having no other reference for the matter."
  - by: adjudicator
    about: dispute
    steps:
      - list; shows docket, grounds, work.title; filters status
    says:
      - "The backlog being large, an adjudicator is to have a schedule of disputes, restrictable to a chosen status, citing docket, grounds and the title of the work."
    sides:
      - facts: adjudicator reads dispute if adjudicator_id == me
        says:
          - "After the leak to the trade press, an adjudicator is denied all access to any dispute to which they were not appointed."
          - "Standing orders now shut each adjudicator out of every dispute save those naming them as adjudicator."
        stories:
          - "Details of a celebrated case reached the press through a panel member who was not hearing it. RESOLVED that those who hear cases may nowhere see any but the ones they are appointed to. Their schedule, hundreds long, may be narrowed by where a case stands, and gives its docket, the basis of the complaint and what the song is called."
          - "An adjudicator is to go through the long backlog of authorship quarrels, keeping if desired to the pending, upheld or dismissed, and seeing for each the docket, what is alleged and the piece's title. The panel's wish to read one another's cases was denied; throughout the system each is confined to those assigned to them."
      - says:
          - "Consistency of precedent requires that it embrace the cases of the entire panel."
          - "The panel sits collegiately, and matters before fellow panellists are to be included."
        stories:
          - "Two panel members lately decided like cases in opposite ways, neither knowing of the other's. RESOLVED that those who hear cases see them all, whoever is appointed. Their schedule, hundreds long, may be narrowed by where a case stands, and gives its docket, the basis of the complaint and what the song is called."
          - "An adjudicator is to go through the long backlog of authorship quarrels, keeping if desired to the pending, upheld or dismissed, and seeing for each the docket, what is alleged and the piece's title. A motion to confine each to the cases assigned to them was defeated, and colleagues' cases appear alongside their own."
  - by: adjudicator
    about: dispute
    holds: id
    steps:
      - update; sets ruling
      - action uphold
      - by writer; holds docket; read; shows status, ruling
    says:
      - "At the close of a hearing an adjudicator, by the dispute's id, enters the ruling and then upholds the dispute. The writer who brought it, retaining just the docket, may afterwards read status and ruling."
    stories:
      - "The panel member who has heard a case, working from its id, writes in the decision and then finds for the complainant. The songwriter who brought it, having kept only the docket, can thereafter see where the case stands and read the decision. The panel's private discussion is no part of this item."
      - "A composer complained of learning that she had won from a newspaper. With just her docket she is to be able to see the state of her dispute and the text of the judgment. Before that, the adjudicator, by its id, will have recorded that text and, as a further step, declared the complaint well founded."
  - by: registrar
    about: tracing enquiry
    holds: id
    says:
      - "Under any other business: missing composers. The registrar starts from the id of a tracing enquiry."
    sides:
      - steps: action abandon
        says:
          - "To abandon it is a formal act, competent only while it is active, and the registrar performs that act."
          - "The trail having gone cold, the registrar abandons it, a step which the bye-laws permit once and from the active state alone."
        stories:
          - "Where the hunt for a missing composer has come to nothing, the officer for repertoire, by that search's id, gives it up. Since the money then passes to the benevolent fund, this is a solemn step, taken once and only while the search is still going on."
          - "Council would not have the calling-off of a tracing enquiry treated as a mere change of label. The registrar, holding its id, calls it off by a distinct act, which cannot be reversed and is refused if it has been called off before."
      - facts: tracing enquiry.status is a free label
        steps: update; sets status
        says:
          - "Its status is a mere aide-memoire, which the registrar overwrites at pleasure in whichever direction."
          - "Council prescribes no procedure here; the registrar simply picks whatever status seems apt."
        stories:
          - "Where the hunt for a missing composer goes quiet or revives, the officer for repertoire, by that search's id, simply alters the note of where it stands. Since nothing follows from the note and no order of steps applies, it may be given either value at any time."
          - "Council would not have the calling-off of a tracing enquiry treated as a solemn act. Whether one is shown as active or abandoned is a mere label, which the registrar, holding its id, edits to and fro like any other entry."
