version: 1
id: fuel_log
difficulty: easy
brief: >-
  A family with more than one car wants to know what each costs to drive. A car has a make, a model
  and a plate. A refill belongs to one car, and holds the date, the volume of fuel, the cost and the
  reading on the odometer.
resources:
  car:
    also: [vehicle, automobile]
    fields:
      make: {type: string, also: [brand, manufacturer]}
      model: {type: string, also: [model name]}
      plate: {type: string, also: [license plate, licence plate, number plate, plate number, registration]}
  refill:
    parent: car
    also: [fill up, fillup, refuel, refueling, fuel entry]
    fields:
      date: {type: date, also: [filled, filled on, refilled, timestamp]}
      volume: {type: number, also: [liters, litres, gallons, quantity, fuel amount]}
      cost: {type: money, also: [total cost, price, total, amount paid]}
      odometer: {type: number, also: [odometer reading, reading, mileage]}
constraints:
  - says: The family can add a car, and see a list of all its cars.
    needs: [{do: create, to: car}, {do: list, to: car}]
  - says: At the pump, the driver records a refill for the car.
    needs: [{do: create, to: refill, verbs: [record, log, refuel]}]
  - says: A car's refills can be listed, with a filter on the date.
    needs: [{do: list, to: refill, filters: [date]}]
  - says: A refill that was entered by mistake can be deleted.
    needs: [{do: delete, to: refill}]
