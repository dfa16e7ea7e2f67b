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
  - by: citizen
    about: practice
    holds: registration number
    steps:
      - read; shows trading name, good standing; when bookmark
    says:
      - "s. 3. The trading name and good standing of a practice must be open to inspection by a citizen at a fixed electronic address formed from its registration number."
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
      - facts: clearance certificate.serial is secret
        says:
          - "The serial is protected information, and must not be so conveyed as to be preserved in a browsing history or server log."
          - "It is an offence to expose a serial, which is deemed for all purposes to be a password."
  - by: taxpayer
    about: mandate
    steps:
      - list practice; shows trading name; search
      - create; sets practice
      - by accountant; holds taxpayer.tax reference; read taxpayer; shows full name, postal address
    says:
      - "s. 5. (1) A taxpayer may search all practices by free text, seeing each trading name, and create a mandate in favour of one practice. (2) An accountant of that practice, furnished only with the tax reference, may thereupon read the taxpayer's full name and postal address."
  - by: taxpayer
    about: mandate
    steps:
      - list; shows practice.trading name; when few
      - delete
    says:
      - "s. 6. A taxpayer may view their mandates (which may not exceed three), each showing the trading name of the practice, and may delete any one, whereupon it is expunged."
  - by: accountant
    about: taxpayer
    holds: id
    steps:
      - create returns; sets tax year; with income heads (source, amount)
      - by taxpayer; holds returns.id; action sign; of returns
      - by accountant; action submit; of returns
    says:
      - "s. 7. (1) An accountant having a taxpayer's id may make a return for a tax year, comprising in the same instrument its income heads, each with source and amount. (2) The taxpayer, on notice of the return's id alone, signs it. (3) The accountant then submits it."
  - by: taxpayer
    about: return
    holds: signing code
    steps:
      - action sign; when tells_conflict
    says:
      - "s. 8. A taxpayer may sign a return by tendering its signing code without more. A refusal must specify whether the code is unknown or the return has ceased to be a draft."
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
      - step 1: when never_reads
        says:
          - "It is immaterial that the bridging software is unable to consult the return, and no prior consultation may be required."
          - "This section applies to software capable only of transmission, which knows nothing of the return save that id."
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
      - step 1: when at_once
        says:
          - "The sum must be stated forthwith, in the reply to the application."
          - "No interval may elapse, and no further application be needed, before the sum is communicated."
  - by: taxpayer
    about: return
    holds: id
    steps:
      - create attachments; sets title, document
    says:
      - "s. 11. A taxpayer may add an attachment to a return of which they have the id, by giving a title and uploading the document."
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
      - facts: attachment is permanent
        steps: action withdraw
        says:
          - "The taxpayer may withdraw it; but every attachment is a public record and is to be preserved in perpetuity."
          - "It may be marked withdrawn, provided that nothing authorises the destruction of any attachment."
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
      - step 2: when one_by_one
        says:
          - "The returns are severable: the failure of one does not prejudice another, and notice is to be given of the fate of each."
          - "Those in order take effect notwithstanding any that are not, the latter being severally identified."
  - by: accountant
    about: return
    steps:
      - watch
      - read; shows status, tax year
    says:
      - "s. 14. An accountant is to have notice of every return that is made or altered, and may then read its status and tax year."
    sides:
      - step 1: when push
        says:
          - "Notice is served by the Commissioners, without delay, upon an electronic address for service that the practice has lodged."
          - "The duty lies on the Revenue to transmit it, at the moment of the event, to a server designated for the purpose."
      - step 1: when poll
        says:
          - "Nothing may be served on a practice's computers; it falls to the accountant to apply from time to time for changes postdating the last application."
          - "The practice being unable to receive transmissions, it is to inquire at intervals as to what has occurred in the meantime."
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
      - step 1: when tells_forbidden
        says:
          - "A refusal must state which obtains: (a) that there is no such return, or (b) that there is, but the applicant lacks title to it."
          - "Want of entitlement and want of any such record are separate grounds of refusal and are to be separately signified."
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
      - step 1: when no_retry_key
        says:
          - "A duplicate is repaid by the bank as of course, and it is unlawful to require any distinguishing mark upon the instruction."
          - "No token against repetition may be demanded, telephone keypads being incapable of one and any excess standing harmlessly to credit."
  - by: taxpayer
    about: payment
    steps:
      - list; shows amount, received time; filters received time range
    says:
      - "s. 17. A taxpayer is entitled to an account of their payments, stating amount and received time, limited if they so elect to a received time falling between two instants."
    sides:
      - step 1: when pages
        says:
          - "The account is to be divided into numbered folios, any of which may be demanded, and must recite the number of entries."
          - "It must state how many entries there are in all, and permit recourse to any page out of turn."
      - step 1: when feed
        says:
          - "It is supplied in successive portions, and a payment credited meanwhile must not cause any entry to be repeated or passed over."
          - "Deductions at source being entered continually, each instalment of the account is to commence exactly where its predecessor ended."
  - by: taxpayer
    about: taxpayer
    steps:
      - read; shows postal address, refund account
      - update; sets postal address, refund account
    says:
      - "s. 18. A taxpayer may inspect, and afterwards amend, the postal address and refund account recorded in respect of themselves."
  - by: employer
    about: wage statement
    steps:
      - create; sets employee name, gross pay
      - by inspector; holds id; read; shows gross pay, employer.business name
      - by employer; update; sets gross pay
    says:
      - "s. 19. (1) An employer must furnish a new wage statement of employee name and gross pay. (2) An inspector having only its id may examine the gross pay and the employer's business name. (3) The employer may subsequently correct the gross pay."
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
      - says:
          - "The discretion is absolute, and no grounds are to be recorded."
          - "The duty to give an explanation is hereby repealed."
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
      - says:
          - "The list comprehends all enquiries, by whomsoever conducted."
          - "For the avoidance of doubt, the enquiries of fellow inspectors are included."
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
      - facts: inspector never reads taxpayer.refund account
        says:
          - "But a taxpayer's refund account may in no circumstances be made known to an inspector."
          - "Banking secrecy is preserved, and accordingly no inspector is ever to see a refund account."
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
      - facts: ruling.status is a free label
        steps: update; sets status
        says:
          - "The inspector may substitute any status for any other, the status being editorial and without legal effect."
          - "Its status, being for convenience of reference merely, may be altered at pleasure."
  - by: accountant
    about: taxpayer
    steps:
      - list; shows full name, tax reference; sort full name
    says:
      - "s. 25. An accountant may list the taxpayers for whom the practice acts, who may be very numerous, with full name and tax reference, in alphabetical order of full name."
