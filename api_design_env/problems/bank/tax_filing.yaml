version: 3
world: tax_filing
revision: 1
split: train
brief:
  - "An Act to make provision for the electronic filing of income tax returns with the Revenue of Norland, and for connected purposes. The system is to give effect to the following sections."
  - "The Income Tax (Digital Filing) Regulations, as laid in draft. The Commissioners must provide a service by which each thing described below may be done."
model:
  taxpayer:
    permanent: true
    fields:
      full name: required
      tax reference: unique, server
      postal address: string
      refund account: label financial
      risk band: low|medium|high, server, label intelligence
  practice:
    fields:
      trading name: required
      registration number: unique, server
      good standing: boolean, server
  accountant:
    fields:
      practice: link, required
      full name: required
  mandate:
    fields:
      taxpayer: link, required
      practice: link, required
  return:
    permanent: true
    fields:
      taxpayer: link, required
      tax year: integer, required
      total reliefs: money
      receipt number: unique, server
      signing code: unique, server, secret
    transitions:
      sign: draft -> signed
      submit: signed -> submitted
      remand: submitted -> remanded
  income head:
    fields:
      return: link, required
      source: employment|rent|dividends|trade, required
      amount: money, required
  attachment:
    fields:
      return: link, required
      title: required
      document: binary, bulky
    transitions:
      withdraw: furnished -> withdrawn
  computation:
    fields:
      return: link, required
      basis: cash|accruals, required
      tax due: money, server
  payment:
    permanent: true
    fields:
      taxpayer: link, required
      amount: money, required
      received time: datetime, server
  employer:
    fields:
      business name: required
  wage statement:
    fields:
      employer: link, required
      employee name: required
      gross pay: money, required
  inspector:
    fields:
      full name: required
  enquiry:
    permanent: true
    fields:
      return: link, required
      inspector: link
      subject: required
    transitions:
      conclude: opened -> concluded
  penalty:
    permanent: true
    fields:
      taxpayer: link, required
      amount: money, required
      ground: lateness|carelessness|concealment, required
    transitions:
      remit: imposed -> remitted
  objection:
    fields:
      penalty: link, required
      excuse: required
    transitions:
      allow: lodged -> allowed
  clearance certificate:
    fields:
      serial: unique, server
      holder name: required
      expiry date: date, required
  ruling:
    fields:
      heading: required
      issue date: date, required
      full text: bulky
    transitions:
      supersede: operative -> superseded
roles:
  citizen:
    anonymous: true
    says: "Any member of the public."
    rules:
      never reads taxpayer, mandate, return, income head, attachment, computation, payment, wage statement, enquiry, penalty, objection: "Nothing in these provisions entitles a citizen to any taxpayer, mandate, return, income head, attachment, computation, payment, wage statement, enquiry, penalty or objection."
  taxpayer:
    rules:
      reads taxpayer if id == me; reads return, payment, penalty, mandate if taxpayer_id == me: "A taxpayer may have access to a taxpayer record, return, payment, penalty or mandate if, and only if, it is that person's own."
      reads income head, attachment, computation via return; reads objection via penalty: "An income head, attachment or computation is to be treated as part of its return, and an objection as part of its penalty."
      never reads intelligence, enquiry: "Intelligence fields and enquiries are exempt from disclosure."
      never writes penalty.remit, objection.allow, return.remand: "No taxpayer may remit a penalty, allow an objection or remand a return."
  accountant:
    rules:
      reads taxpayer if mandates.practice_id == me.practice_id: "An accountant has access to a taxpayer only where a mandate subsists between that taxpayer and the accountant's practice."
      reads return, payment via taxpayer; reads income head, attachment, computation via return: "That limit applies equally to the taxpayer's returns and payments, and to the income heads, attachments and computations of those returns."
      never reads intelligence, enquiry: "Neither intelligence fields nor enquiries may be divulged to an accountant."
      never writes return.sign, return.remand: "An accountant is not competent to sign or remand a return."
  employer:
    rules:
      reads wage statement if employer_id == me: "An employer's access to wage statements extends to those it has itself furnished and no further."
      never reads taxpayer, return: "It has no right to any taxpayer record or return."
  inspector:
    rules:
      never writes return.sign: "An inspector must not sign a return."
  adjudicator:
    says: "A member of the independent tribunal."
    rules:
      never reads intelligence, financial: "Intelligence and financial fields are inadmissible before the adjudicator."
journeys:
  - by: citizen
    about: ruling
    steps:
      - list; shows heading, issue date; search; sort issue date
    says:
      - "s. 2. Any citizen may search the rulings by words of their choosing, and may have the results, each stating heading and issue date, arranged according to issue date."
    stories:
      - "s. 2. The Revenue's published interpretations of the law, now some eleven thousand, are to be open to any member of the public, who may look for those containing words of their choosing and have the results put in order of the day each was handed down. A result states that day and the caption; the full text is not needed for this purpose."
      - "Note on section 2. At present a person must know the year to find a ruling in the bound volumes. In future anyone, without signing in, will type a phrase and receive the matches, however numerous, arranged chronologically by publication, each giving its headline and when it was published."
  - by: citizen
    about: practice
    holds: registration number
    steps:
      - read; shows trading name, good standing; when bookmark
    says:
      - "s. 3. The trading name and good standing of a practice must be open to inspection by a citizen at a fixed electronic address formed from its registration number."
    stories:
      - "s. 3. So that a firm of tax advisers may print a link on its letterhead, each firm is to have a fixed electronic address containing the number under which it is enrolled. There any member of the public, having that number only, may see the name it does business under and whether it is free of disciplinary bar."
      - "Note on section 3. Before engaging an accountancy firm, anyone may check whether it is in good standing and what it trades as. They need no account and know only its number on the register. The check is to be an ordinary link with that number in it, which can be saved or passed to a friend."
  - by: citizen
    about: clearance certificate
    holds: serial
    steps:
      - read; shows holder name, expiry date
    says:
      - "s. 4. A citizen who possesses the serial of a clearance certificate, and no other particular, may ascertain its holder name and expiry date."
    sides:
      - step 1: when bookmark
        says:
          - "The serial is a matter of public record, and the entry must be capable of citation by hyperlink in a tender."
          - "No confidence attaches to the serial; the result is to be one to which a browser may be returned by a stored link."
        stories:
          - "s. 4. Whereas bidders for public works must cite by hyperlink their proof that no tax is owing, and the number printed on that proof is a matter of public record, any person having that number alone may, at an address which contains it, see to whom the proof was issued and when it ceases to be valid."
          - "Note on section 4. A member of the public who is shown a tax clearance, and copies down only its serial, can check whose it is and the day it lapses. A proposal to treat serials as confidential was not adopted; buyers will keep the check among their saved links, serial and all, and reopen it monthly."
      - facts: clearance certificate.serial is secret
        says:
          - "The serial is protected information, and must not be so conveyed as to be preserved in a browsing history or server log."
          - "It is an offence to expose a serial, which is deemed for all purposes to be a password."
        stories:
          - "s. 4. Whereas numbers gathered from browsing histories have been used in forgery, the number printed on a proof that no tax is owing is for all purposes to be guarded as a password is. Any person having that number alone may nevertheless see to whom the proof was issued and when it ceases to be valid."
          - "Note on section 4. A member of the public who is shown a tax clearance, and copies down only its serial, can check whose it is and the day it lapses. A proposal for saved links was not adopted: serials are confidential, and none may ever appear in an address, a log of addresses or a reply."
  - by: taxpayer
    about: mandate
    steps:
      - list practice; shows trading name; search
      - create; sets practice
      - by accountant; holds taxpayer.tax reference; read taxpayer; shows full name, postal address
    says:
      - "s. 5. (1) A taxpayer may search all practices by free text, seeing each trading name, and create a mandate in favour of one practice. (2) An accountant of that practice, furnished only with the tax reference, may thereupon read the taxpayer's full name and postal address."
    stories:
      - "s. 5. (1) A person liable to tax may look through all firms of advisers, of which there are thousands, by typing words, seeing the name each does business under, and may authorise one to act for them. (2) An adviser at that firm, given only the reference by which the Revenue knows that person, may then see what the person is called and where their letters go."
      - "Note on section 5. An accountant who has just a new client's tax reference will be able to read the client's name and mailing details. First, though, the client must appoint the firm, which they find by free text in the long register of practices, displayed by business name. The paper form of authority is abolished."
  - by: taxpayer
    about: mandate
    steps:
      - list; shows practice.trading name; when few
      - delete
    says:
      - "s. 6. A taxpayer may view their mandates (which may not exceed three), each showing the trading name of the practice, and may delete any one, whereupon it is expunged."
    stories:
      - "s. 6. A person liable to tax, who cannot have authorised more than three firms to act, may see those authorisations together, each with the name under which the firm does business, and may revoke any of them, with the effect that it is expunged."
      - "Note on section 6. Someone who falls out with their advisers need no longer write to them. The filer brings up their own appointments of representatives, two or three at most, identified by the practice's business name, and removes one, leaving no entry behind. The Institute asked for a notice period and was refused."
  - by: accountant
    about: taxpayer
    holds: id
    steps:
      - create returns; sets tax year; with income heads (source, amount)
      - by taxpayer; holds returns.id; action sign; of returns
      - by accountant; action submit; of returns
    says:
      - "s. 7. (1) An accountant having a taxpayer's id may make a return for a tax year, comprising in the same instrument its income heads, each with source and amount. (2) The taxpayer, on notice of the return's id alone, signs it. (3) The accountant then submits it."
    stories:
      - "s. 7. (1) A professional adviser who has a client's id may draw up the client's annual declaration, stating the year it covers and, in the same instrument, each kind of income, with where it came from and how much. (2) The client, notified of the declaration's id alone, puts their name to it. (3) The adviser then files it with the Revenue."
      - "Note on section 7. The accountant sends a return in last, after the person taxed, who is told only its id, has added their signature. It begins when the accountant, from that person's id, prepares it in a single save: the year of assessment together with every line of earnings, by origin and sum. Reliefs are the subject of a different section."
  - by: taxpayer
    about: return
    holds: signing code
    steps:
      - action sign; when tells_conflict
    says:
      - "s. 8. A taxpayer may sign a return by tendering its signing code without more. A refusal must specify whether the code is unknown or the return has ceased to be a draft."
    stories:
      - "s. 8. A person liable to tax may put their name to their annual declaration by tendering the one-time code sent to them for that purpose, and nothing else. If the attempt fails they are entitled to know whether the code matches nothing, or matches a declaration that is already past the draft stage."
      - "Note on section 8. The helpline cannot at present tell a filer who has mistyped from one whose return was signed last week, as both get the same message. The two are to be distinguished when a filer, holding only the code issued for giving a signature, uses it to give one. The receipt number has no part in this."
  - by: accountant
    about: return
    holds: id
    steps:
      - update; sets total reliefs
    says:
      - "s. 9. An accountant may vary the total reliefs in a return specified by its id."
    sides:
      - step 1: when contended
        says:
          - "A variation is of no effect, and must be refused, if another person has varied the return since the accountant last saw it."
          - "Where two members of a practice work from the same text, the later in time must not displace the earlier unawares, but is to be declined."
        stories:
          - "s. 9. A professional adviser may alter the overall sum of deductions claimed in a declaration specified by its id; but where a colleague has altered the declaration since the adviser last had sight of it, the adviser's alteration is void and must be rejected."
          - "Note on section 9. In Hale's case a junior accountant, working from the morning's copy of a return, saved over the partner's afternoon figure, and the client lost her allowances. An accountant will still change the total claimed in allowances, going by the return's id, but a save like the junior's will not be accepted."
      - step 1: when never_reads
        says:
          - "It is immaterial that the bridging software is unable to consult the return, and no prior consultation may be required."
          - "This section applies to software capable only of transmission, which knows nothing of the return save that id."
        stories:
          - "s. 9. A professional adviser may alter the overall sum of deductions claimed in a declaration specified by its id, and may do so by software that is capable only of transmitting. Nothing that would have to be learned by first consulting the declaration may be demanded, whether or not a colleague has also altered it."
          - "Note on section 9. Small firms keep their figures in spreadsheets, from which a bridging tool sends the total claimed in allowances, under the accountant's login, to the return with a given id. The Committee considered a check against clashing edits and abandoned it, on evidence that these tools cannot retrieve anything."
  - by: taxpayer
    about: return
    holds: id
    steps:
      - create computations; sets basis; shows tax due
    says:
      - "s. 10. On quoting a return's id and electing a basis, a taxpayer may cause a new computation to be made, and is entitled to know the tax due."
    sides:
      - step 1: when later
        then: read computations; shows tax due
        says:
          - "The Commissioners have seventy-two hours in which to complete it, after which the taxpayer may call for the sum."
          - "The application is merely acknowledged in the first instance, the sum being made available for inspection on a subsequent day."
        stories:
          - "s. 10. A person liable to tax may, quoting the id of their annual declaration and electing between the cash and accruals methods, require a fresh calculation of what they owe. The Commissioners must acknowledge the demand, have three days in which to work it out, and must give the sum when the person calls for it thereafter."
          - "Note on section 10. Liabilities are reckoned on the mainframe, overnight. A filer who wants theirs therefore starts a new reckoning from the return's id, choosing the accounting method, and looks that reckoning up the next morning for the amount payable. Making a payment is a separate matter."
      - step 1: when at_once
        says:
          - "The sum must be stated forthwith, in the reply to the application."
          - "No interval may elapse, and no further application be needed, before the sum is communicated."
        stories:
          - "s. 10. A person liable to tax may, quoting the id of their annual declaration and electing between the cash and accruals methods, require a fresh calculation of what they owe. The Commissioners do not comply by acknowledging the demand; their answer to it must itself state the sum."
          - "Note on section 10. Liabilities used to be reckoned on the mainframe, overnight, but now take a fraction of a second. A filer starts a new reckoning from the return's id, choosing the accounting method, and has the amount payable in the response, while still at the screen."
  - by: taxpayer
    about: return
    holds: id
    steps:
      - create attachments; sets title, document
    says:
      - "s. 11. A taxpayer may add an attachment to a return of which they have the id, by giving a title and uploading the document."
    stories:
      - "s. 11. A person liable to tax who has the id of their annual declaration may annex supporting evidence to it, by saying what the item is to be called and transmitting the file itself."
      - "Note on section 11. Receipts and dividend vouchers were formerly posted to an inspector, and often lost. The filer will now add each as a new enclosure to the return, which they identify by id, sending up the scan with a short name for it."
  - by: taxpayer
    about: attachment
    holds: id
    says:
      - "s. 12. This section applies where a taxpayer has furnished an attachment in error and cites its id."
    sides:
      - steps: delete
        says:
          - "The taxpayer may delete it, and the Commissioners must retain no record of it."
          - "At the taxpayer's instance it is to be destroyed utterly."
        stories:
          - "s. 12. Where a person liable to tax has annexed a paper to their declaration by mistake, they may, citing that annex's id, require its destruction, and the Commissioners must afterwards hold neither the paper nor any entry showing that it existed."
          - "Note on section 12. One filer enclosed her medical records in place of a rent book. The archivists would have had such enclosures merely marked as taken back; Parliament preferred that the filer, giving the enclosure's id, should erase it altogether."
      - facts: attachment is permanent
        steps: action withdraw
        says:
          - "The taxpayer may withdraw it; but every attachment is a public record and is to be preserved in perpetuity."
          - "It may be marked withdrawn, provided that nothing authorises the destruction of any attachment."
        stories:
          - "s. 12. No paper annexed to a declaration may ever be destroyed, by any person. Where a person liable to tax has annexed one by mistake, they may, citing that annex's id, take it back, with the effect that it stays on file but is no longer relied upon."
          - "Note on section 12. One filer enclosed the wrong year's rent book. Consumer groups would have had such enclosures erased; Parliament held that every one is a public record to be kept for all time. The filer, giving the enclosure's id, may instead formally retract it."
  - by: accountant
    about: return
    steps:
      - list; shows tax year, taxpayer.full name; where status == 'signed'
      - action submit
    says:
      - "s. 13. An accountant may obtain a list, however long, of such returns only as are signed, with tax year and the taxpayer's full name, and may submit two or more of them together."
    sides:
      - step 2: when all_or_nothing
        says:
          - "Returns so presented stand or fall as one, and a defect in any is a defect in all."
          - "Unless each of them is accepted, none is to be regarded as submitted."
        stories:
          - "s. 13. A professional adviser may call up those of their clients' declarations, however many, that bear the client's signature and await filing, each with the year covered and the client's name, and may file several together. As partners' declarations must agree, the Revenue is to receive none of those presented if it cannot receive every one."
          - "Note on section 13. A husband's return must not go in without his wife's. So when an accountant selects a group and sends them to the Revenue, one defect stops the group. They are selected from a list, hundreds long in January, of signed returns only, giving whose each is by name and its year of assessment."
      - step 2: when one_by_one
        says:
          - "The returns are severable: the failure of one does not prejudice another, and notice is to be given of the fate of each."
          - "Those in order take effect notwithstanding any that are not, the latter being severally identified."
        stories:
          - "s. 13. A professional adviser may call up those of their clients' declarations, however many, that bear the client's signature and await filing, each with the year covered and the client's name, and may file several together. No client is to be made late by a defect in another's, and the adviser must be told which were received and which were not."
          - "Note on section 13. Under the pilot one bad return sank a group of ninety on deadline night. Now, when an accountant selects a group and sends them to the Revenue, each is accepted or refused on its own merits, and reported so. They are selected from a list, hundreds long, of signed returns only, giving whose each is by name and its year of assessment."
  - by: accountant
    about: return
    steps:
      - watch; for new, changed
      - read; shows status, tax year
    says:
      - "s. 14. An accountant is to have notice of every return that is made or altered, and may then read its status and tax year."
    sides:
      - step 1: when push
        says:
          - "Notice is served by the Commissioners, without delay, upon an electronic address for service that the practice has lodged."
          - "The duty lies on the Revenue to transmit it, at the moment of the event, to a server designated for the purpose."
        stories:
          - "s. 14. A professional adviser may lodge an electronic address for service, and the Commissioners must send word to it as soon as any client's annual declaration is made or altered. The adviser may thereupon see what stage the declaration has reached and the year it covers."
          - "Note on section 14. Accountants' software now spends all day asking whether anything has happened. The burden is reversed: the Revenue's computer will call the firm's whenever a return is created or changed, and the accountant then opens it for the year of assessment and where it stands."
      - step 1: when poll
        says:
          - "Nothing may be served on a practice's computers; it falls to the accountant to apply from time to time for changes postdating the last application."
          - "The practice being unable to receive transmissions, it is to inquire at intervals as to what has occurred in the meantime."
        stories:
          - "s. 14. A professional adviser is not obliged to keep any electronic address for service, and the Commissioners send no word. It is for the adviser to ask, at intervals, which clients' annual declarations have been made or altered since the last asking, and then to see what stage one has reached and the year it covers."
          - "Note on section 14. Most accountants work on office machines that the Revenue's computer could not call if it tried. Their software will check in each morning for returns created or changed since its previous visit, and the accountant then opens each for the year of assessment and where it stands."
  - by: taxpayer
    about: return
    holds: receipt number
    steps:
      - read; shows tax year, status
    says:
      - "s. 15. On production of a receipt number alone, a taxpayer may learn the tax year and status of the return."
    sides:
      - step 1: when conceals
        says:
          - "As regards the return of another person, the Revenue must neither confirm nor deny, answering as though the number had not been allotted."
          - "The fact that another has filed is itself secret, and no difference between refusals may betray it."
        stories:
          - "s. 15. The very existence of another person's annual declaration is confidential. Accordingly, while a person liable to tax may learn the year covered and the stage reached by producing only the number on their acknowledgement slip, a number belonging to someone else is to be answered exactly as one never allotted."
          - "Note on section 15. A filer with nothing but a receipt number can see where that return stands and which year it is for. Journalists have tried runs of numbers to discover who has filed; a failed attempt must leave them no wiser as to whether the number is real."
      - step 1: when tells_forbidden
        says:
          - "A refusal must state which obtains: (a) that there is no such return, or (b) that there is, but the applicant lacks title to it."
          - "Want of entitlement and want of any such record are separate grounds of refusal and are to be separately signified."
        stories:
          - "s. 15. A person liable to tax may learn the year covered by their annual declaration, and the stage it has reached, by producing only the number on their acknowledgement slip. Since households mix up their slips, a person refused must be told whether the number belongs to someone else or was never allotted."
          - "Note on section 15. That a receipt number exists is not confidential. So \"this return is not yours\" and \"there is no such return\" are to be different answers when a filer, with nothing but that number, asks where a return stands and which year it is for. Total reliefs are not displayed here."
  - by: taxpayer
    about: payment
    steps:
      - create; sets amount
    says:
      - "s. 16. A taxpayer may make a new payment of any amount on their own account."
    sides:
      - step 1: when retried
        says:
          - "Where, no answer having been received, the same instruction is given afresh, the sum must be collected but once."
          - "A person is not to be debited twice by reason only that their device repeated the instruction."
        stories:
          - "s. 16. A person liable to tax may pay the Revenue, on their own account, whatever sum they name. If their device, hearing nothing back, gives that instruction afresh, the Revenue must know it for the same one and collect no more."
          - "Note on section 16. On the last 31 January the service slowed, filers pressed the button again, and four thousand were debited for each press. A filer will still send money towards their tax by entering how much, but a repeat of one attempt is not to move any more of it."
      - step 1: when no_retry_key
        says:
          - "A duplicate is repaid by the bank as of course, and it is unlawful to require any distinguishing mark upon the instruction."
          - "No token against repetition may be demanded, telephone keypads being incapable of one and any excess standing harmlessly to credit."
        stories:
          - "s. 16. A person liable to tax may pay the Revenue, on their own account, whatever sum they name. As the banks themselves reverse an instruction given afresh, and telephone keypads can supply nothing but the sum, no mark distinguishing one attempt from another may be made a condition."
          - "Note on section 16. A filer will send money towards their tax by entering how much. The draft obliged their software to label every attempt uniquely, against double pressing. That was struck out, because older software cannot do it and any excess is simply credited to next year."
  - by: taxpayer
    about: payment
    steps:
      - list; shows amount, received time; filters received time range
    says:
      - "s. 17. A taxpayer is entitled to an account of their payments, stating amount and received time, limited if they so elect to a received time falling between two instants."
    sides:
      - step 1: when pages, counted
        says:
          - "The account is to be divided into numbered folios, any of which may be demanded, and must recite the number of entries."
          - "It must state how many entries there are in all, and permit recourse to any page out of turn."
        stories:
          - "s. 17. A person liable to tax is entitled to a statement of what they have paid, giving each sum and when it reached the Revenue, confined if they wish to those that arrived between two instants. It is to say how many entries there are, and be in numbered sheets, so that the ninth may be had without the first eight."
          - "Note on section 17. Weekly payers build up hundreds of entries, and on the helpline both parties need to turn to the same numbered screenful and agree the overall count. The filer's history of money paid in shows how much and the moment of arrival, and can be cut to arrivals from one time up to another."
      - step 1: when feed
        says:
          - "It is supplied in successive portions, and a payment credited meanwhile must not cause any entry to be repeated or passed over."
          - "Deductions at source being entered continually, each instalment of the account is to commence exactly where its predecessor ended."
        stories:
          - "s. 17. A person liable to tax is entitled to a statement of what they have paid, giving each sum and when it reached the Revenue, confined if they wish to those that arrived between two instants. Each portion is to resume exactly where the last ended, notwithstanding that further sums are credited while it is being read."
          - "Note on section 17. Market traders pay a little with every sale, so their history grows as they scroll, and in the pilot this made entries slip past or come round again. It must not. The filer's history of money paid in shows how much and the moment of arrival, and can be cut to arrivals from one time up to another."
  - by: taxpayer
    about: taxpayer
    steps:
      - read; shows postal address, refund account
      - update; sets postal address, refund account
    says:
      - "s. 18. A taxpayer may inspect, and afterwards amend, the postal address and refund account recorded in respect of themselves."
    stories:
      - "s. 18. A person liable to tax may see what the Revenue holds as the place to which their letters are sent and as the bank details to which overpaid tax is returned, and having seen them may correct both."
      - "Note on section 18. People who move house often change banks too. A filer will be able to alter, on their own record, where repayments go and where they get their mail, after first viewing the present entries for the two. A change of name is outside this section."
  - by: employer
    about: wage statement
    steps:
      - create; sets employee name, gross pay
      - by inspector; holds id; read; shows gross pay, employer.business name
      - by employer; update; sets gross pay
    says:
      - "s. 19. (1) An employer must furnish a new wage statement of employee name and gross pay. (2) An inspector having only its id may examine the gross pay and the employer's business name. (3) The employer may subsequently correct the gross pay."
    stories:
      - "s. 19. (1) A business with staff must report, for each worker, what the worker is called and what was earned before deductions. (2) An examining officer of the Revenue, having only that report's id, may see those earnings and the name of the business. (3) The business may afterwards put the earnings figure right."
      - "Note on section 19. Payroll errors are usually found when an inspector, given just the id of a statement of pay, reads the pre-tax pay and which firm, by name, sent it. The firm, which first made that statement with the staff member's name and pre-tax pay, then amends the pay on it. Formerly it had to start again."
  - by: inspector
    about: return
    holds: id
    steps:
      - action remand
    says:
      - "s. 20. An inspector may remand a return for correction, identifying it by its id."
    sides:
      - facts: return.remand needs a reason
        says:
          - "A remand for which no reason is given is a nullity."
          - "The power is exercisable only upon a reason stated in writing."
        stories:
          - "s. 20. An examining officer of the Revenue may send a filed declaration, identified by its id, back for correction. No declaration is ever to be sent back unless the officer, in doing so, states why."
          - "Note on section 20. The Ombudsman found that filers were getting their returns back with no clue what was wrong. An explanation therefore becomes a compulsory part of every such act. The inspector needs only the return's id to hand it back; opening an enquiry is a different power."
      - says:
          - "The discretion is absolute, and no grounds are to be recorded."
          - "The duty to give an explanation is hereby repealed."
        stories:
          - "s. 20. An examining officer of the Revenue may send a filed declaration, identified by its id, back for correction. The officer is not to be asked why, and the service takes down nothing but the fact."
          - "Note on section 20. The Ombudsman recommended that filers be told what was wrong when a return is handed back to them. The Government declined, lest it tip off the dishonest. The inspector gives the return's id, hands it back, and writes no explanation."
  - by: inspector
    about: enquiry
    steps:
      - list; shows subject, return.tax year; filters status
    says:
      - "s. 21. An inspector may call for a list of enquiries, confined if desired to one status, disclosing the subject and the tax year of the return."
    sides:
      - facts: inspector reads enquiry if inspector_id == me
        says:
          - "For all purposes of this Act, an enquiry is closed to every inspector other than the one appointed to it."
          - "No inspector may have sight of an enquiry save as its named inspector."
        stories:
          - "s. 21. An investigation into a declaration is, for every purpose, accessible to the examining officer appointed to it and to no other such officer. An officer may list investigations, which may be numerous, keeping if desired to those open or those finished, and see what each concerns and the year that the declaration covers."
          - "Note on section 21. An inspector's caseload runs to hundreds of enquiries, shown by topic and by the return's year of assessment, and can be narrowed by the stage reached. Since an officer was caught browsing a footballer's file, the rule throughout the service is that inspectors cannot see a colleague's enquiries at all."
      - says:
          - "The list comprehends all enquiries, by whomsoever conducted."
          - "For the avoidance of doubt, the enquiries of fellow inspectors are included."
        stories:
          - "s. 21. So that two officers do not pursue the same point, an examining officer may list every investigation in the Revenue, whoever is appointed to it, keeping if desired to those open or those finished, and see what each concerns and the year that the declaration covers."
          - "Note on section 21. The national register runs to thousands of enquiries, shown by topic and by the return's year of assessment, and can be narrowed by the stage reached. An amendment confining each inspector to their own cases was defeated; they see their colleagues' as well."
  - by: inspector
    about: taxpayer
    holds: tax reference
    steps:
      - create penalties; sets amount, ground
      - by taxpayer; holds penalties.id; create penalties.objections; sets excuse
      - by adjudicator; holds penalties.objections.id; read penalties.objections; shows excuse
      - action allow; of penalties.objections
    says:
      - "s. 22. (1) An inspector knowing only a tax reference may create a penalty against that taxpayer, stating amount and ground. (2) The taxpayer, served with the penalty's id, may lodge an objection pleading an excuse. (3) An adjudicator, to whom only the objection's id is referred, reads the excuse and may allow it."
    stories:
      - "s. 22. (1) An examining officer, knowing only the reference by which the Revenue knows a person, may fine that person, stating how much and for which kind of fault. (2) The person, served with the fine's id, may contest it, pleading why they should be let off. (3) A member of the tribunal, referred only the id of that challenge, reads the plea and may decide it in the person's favour."
      - "Note on section 22. The independent tribunal member is sent just an appeal's id, reads the filer's explanation, and upholds the appeal. The filer brought it, with that explanation, from the id on the penalty notice. The penalty was raised by an inspector from the filer's tax reference alone, with a sum and a cause (lateness, say). Remitting the penalty is not part of this section."
  - by: inspector
    about: penalty
    holds: id
    steps:
      - read; shows amount, taxpayer.full name
    says:
      - "s. 23. An inspector attending premises with a penalty's id may obtain its amount and the full name of the taxpayer."
    sides:
      - step 1: shows taxpayer.refund account; when one_trip
        says:
          - "The taxpayer's refund account is to be included, and the whole supplied upon a single application."
          - "Those particulars, together with the refund account, must be delivered in one transmission and not piecemeal."
        stories:
          - "s. 23. As officers attend farms where a connection can seldom be had more than once, an examining officer who gives the id of a fine must receive, upon that single application, its sum, the name of the person fined, and the bank details to which that person's repayments are made."
          - "Note on section 23. On the doorstep an inspector has a penalty's id and needs how much it is, who owes it by name, and the account their refunds go to, with a view to set-off. The handheld is charged by the satellite call, so the three are to come in one. The risk band is of no use there."
      - facts: inspector never reads taxpayer.refund account
        says:
          - "But a taxpayer's refund account may in no circumstances be made known to an inspector."
          - "Banking secrecy is preserved, and accordingly no inspector is ever to see a refund account."
        stories:
          - "s. 23. An examining officer who gives the id of a fine may learn its sum and the name of the person fined. The bank details to which any person's repayments are made are withheld from all examining officers, under this and every other section."
          - "Note on section 23. Since the fraud at the Eastport office, no inspector may ever see the account that a filer's refunds go to. On the doorstep, therefore, an inspector with a penalty's id gets how much it is and who owes it by name."
  - by: inspector
    about: ruling
    holds: id
    says:
      - "s. 24. Where a ruling is overtaken by events, an inspector may proceed by reference to its id."
    sides:
      - steps: action supersede
        says:
          - "The inspector may supersede it, if operative, and that act is irrevocable."
          - "It is superseded by formal determination, which may be made once only."
        stories:
          - "s. 24. Where one of the Revenue's published interpretations has been overtaken, an examining officer may, citing its id, pronounce it no longer in force. This is a formal act, may be done only to an interpretation now in force, and cannot be recalled."
          - "Note on section 24. People arrange their affairs around rulings, so ending one is a legal step taken once and for all, and is not mere editing. An inspector, by its id, marks an operative ruling as replaced by newer law. Its heading and text are left as they were."
      - facts: ruling.status is a free label
        steps: update; sets status
        says:
          - "The inspector may substitute any status for any other, the status being editorial and without legal effect."
          - "Its status, being for convenience of reference merely, may be altered at pleasure."
        stories:
          - "s. 24. Whether one of the Revenue's published interpretations is described as in force or as overtaken is in every case a librarian's annotation, without legal effect or prescribed sequence. An examining officer may, citing its id, change that description to either, as often as seems fit."
          - "Note on section 24. The Bill first laid down a one-way procedure for ending rulings, which was dropped because the courts keep reviving them. The standing shown on a ruling is now only a tag, and an inspector with its id edits the tag in any direction."
  - by: accountant
    about: taxpayer
    steps:
      - list; shows full name, tax reference; sort full name ascending
    says:
      - "s. 25. An accountant may list the taxpayers for whom the practice acts, who may be very numerous, with full name and tax reference, in alphabetical order of full name."
    stories:
      - "s. 25. A professional adviser may obtain a roll of the persons for whom their firm is authorised to act, though it run to thousands, arranged alphabetically by name and stating for each the name and the reference by which the Revenue knows them."
      - "Note on section 25. Large firms asked for a client list from A to Z. An accountant will get one, covering everyone who has appointed the firm, which can be a great many, with each client's tax reference beside what they are called. Postal addresses were thought unnecessary on it."
