version: 3
id: repeat_prescriptions
level: 5
brief: |
  # Repeat prescriptions: product requirements

  ## Background

  The pharmacy handles about 6,000 repeat orders a month, most of them by telephone. This release
  moves them to a patient app and two staff screens, and needs an API to serve all three.

  ## Users

  - Patient: orders their medicines from their own phone.
  - Assistant: works the counter, and has no clinical training.
  - Pharmacist: checks each order. Two or three are on duty together.

  ## Information we hold

  All records carry a server-assigned id. A star marks what must be supplied when a record is
  created. Anything without a stated type is text.

  | Record | Fields |
  |---|---|
  | patient | full name*, health number* (unique, printed on letters, not confidential), birth date (date), allergies |
  | medicine | name*, strength, wholesale cost (money), leaflet (bulky) |
  | prescription | patient* (link), medicine* (link), dosage*, repeats left (integer, kept by the server), diagnosis |
  | order | prescription* (link), quantity* (integer), handover* (counter or delivery), bag number (unique, set by the server), pickup PIN (unique, set by the server), clinical note, status |
  | reminder | prescription* (link), send date* (date) |
  | interaction check | prescription* (link), scope* (current or historic), risk level (none, moderate or severe; set by the server) |
  | surgery | name*, postcode |

  Prescriptions arrive from the surgeries through a national service that is outside this release.

  ## Life of an order

  The status of a new order is requested, and only these actions change it.

  | Action | From | To | Reason |
  |---|---|---|---|
  | approve | requested | approved | not needed |
  | reject | requested | rejected | mandatory |
  | collect | approved | collected | not needed |

  ## Privacy and safety

  A pharmacist may see everything except a pickup PIN. That is a secret from every user of the API:
  it goes to the patient by text message, and releases the medicine to whoever presents it.

  Diagnosis, allergies, clinical note and risk level are clinical information. Assistants may not see
  clinical information, with the exception of allergies, which they confirm at the counter. Patients
  may see their own clinical information, apart from the clinical note. Wholesale cost is withheld
  from patients only.

  Only a pharmacist may approve or reject an order, or set a dosage or a clinical note. A patient may
  not mark an order collected.

  Prescriptions and orders are legal records and can never be destroyed.

  ## Operating conditions

  Many of our patients live up the valley, where the signal is poor. Any list in the patient app has
  to arrive, with everything that its rows show, in a single round trip.

  Pharmacists on the same shift often have the same prescription open. Last spring one of them saved
  over a colleague's change without knowing that it had been made. An edit to a prescription from an
  out-of-date copy must be refused.
model:
  patient:
    fields:
      full name: required
      health number: required, unique
      birth date: date
      allergies: label clinical
  medicine:
    fields:
      name: required
      strength: string
      wholesale cost: money
      leaflet: bulky
  prescription:
    permanent: true
    fields:
      patient: link, required
      medicine: link, required
      dosage: required
      repeats left: integer, server
      diagnosis: label clinical
  order:
    permanent: true
    fields:
      prescription: link, required
      quantity: integer, required
      handover: counter|delivery, required
      bag number: unique, server
      pickup PIN: unique, server, secret
      clinical note: label clinical
      status: requested|approved|rejected|collected
    transitions:
      approve: requested -> approved
      reject: requested -> rejected, needs a reason
      collect: approved -> collected
  reminder:
    fields:
      prescription: link, required
      send date: date, required
  interaction check:
    fields:
      prescription: link, required
      scope: current|historic, required
      risk level: none|moderate|severe, server, label clinical
  surgery:
    fields:
      name: required
      postcode: string
roles:
  patient:
    rules:
      - reads patient.allergies if id == me
      - reads prescription.diagnosis if patient_id == me
      - reads interaction check.risk level if prescription.patient_id == me
      - never reads order.clinical note, medicine.wholesale cost
      - never writes prescription.dosage, order.clinical note, order.approve, order.reject,
        order.collect
  assistant:
    rules:
      - never reads prescription.diagnosis, order.clinical note, interaction check.risk level
      - never writes prescription.dosage, order.clinical note, order.approve, order.reject
  pharmacist:
journeys:
  - says: >-
      Reorder. As a patient, whose app knows only my own id, I want a list of my prescriptions (a
      short one, fifteen at the very most) with the dosage, the repeats left and the medicine's name
      for each. I choose one and place an order on it, giving the quantity and the handover.
    by: patient
    about: patient
    holds: id
    steps:
      - list prescriptions; shows dosage, repeats left, medicine.name; when few, one_trip; where patient_id == me
      - create prescriptions.orders; sets prescription, quantity, handover
  - says: >-
      Stop a reminder. As a patient, I get a notification that holds a reminder's id and no other
      detail, and I want to delete that reminder so that nothing of it is kept.
    by: patient
    about: reminder
    holds: id
    steps:
      - delete; where prescription.patient_id == me
  - says: >-
      Answer "is it ready?". As an assistant or a pharmacist at the counter terminal, which runs the
      same calls whichever of us is signed in, I scan a bag number and have nothing more. I want that
      order's status and handover, and the full name of the patient on its prescription.
    by: assistant, pharmacist
    about: order
    holds: bag number
    steps:
      - read; shows status, handover, prescription.patient.full name
  - says: >-
      Hand over. As an assistant who has been told only a pickup PIN, I want to see the order's bag
      number and the patient's full name and allergies, then mark the order collected. If that last
      action fails, I must be able to tell an order that doesn't exist from one in the wrong state.
    by: assistant
    about: order
    holds: pickup PIN
    steps:
      - read; shows bag number, prescription.patient.full name, prescription.patient.allergies
      - action collect; when tells_conflict
  - says: >-
      Work the queue. As a pharmacist starting with no particular order in mind, I want to list the
      orders by status, with the quantity, the prescription's diagnosis and the medicine's name on
      every row. I want to jump to any page and be told how many orders match in all. Then I pick one
      and approve it.
    by: pharmacist
    about: order
    steps:
      - list; shows quantity, prescription.diagnosis, prescription.medicine.name; filters status; when
        pages
      - action approve
  - says: >-
      Turn down an order. As a pharmacist holding just an order's id from a safety alert, I want to
      read its clinical note and then reject it.
    by: pharmacist
    about: order
    holds: id
    steps:
      - read; shows clinical note
      - action reject
  - says: >-
      Change a dose. As a pharmacist with a surgery's letter that gives me only a health number, I want
      that patient's short list of prescriptions, showing the dosage and the medicine's name, so that
      I can select one and edit its dosage.
    by: pharmacist
    about: patient
    holds: health number
    steps:
      - list prescriptions; shows dosage, medicine.name; when few
      - update prescriptions; sets dosage; when contended
  - says: >-
      Check for interactions. As a pharmacist with a prescription's id alone, I want to run an
      interaction check on it, choosing the scope. It takes a fraction of a second and the prescriber
      is waiting on the phone, so the risk level has to be in the reply itself.
    by: pharmacist
    about: interaction check
    holds: prescription.id
    steps:
      - create; sets prescription, scope; shows risk level; when at_once
