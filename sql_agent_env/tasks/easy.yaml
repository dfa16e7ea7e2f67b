simple_select:
  question: >-
    List the name and city of every customer whose country is 'United States', one row per
    customer, alphabetically by name.
  hint: One table is enough. Filter on the country, then sort.
  gold: SELECT name, city FROM customers WHERE country = 'United States' ORDER BY name
  weights: [0.5, 0.4]

premium_products:
  question: >-
    List the name and list price of every product whose list price is 100 or more, one row per
    product, most expensive first.
  hint: Check which side of the threshold a price exactly on it falls.
  gold: SELECT name, price FROM products WHERE price >= 100 ORDER BY price DESC

missing_emails:
  question: List the id and name of every customer whose email is unknown, lowest id first.
  hint: An unknown value is not equal to anything, not even to another unknown value.
  gold: SELECT customer_id, name FROM customers WHERE email IS NULL ORDER BY customer_id

countries_served:
  split: test
  question: List the countries that our customers are in, each once, alphabetically.
  hint: Many customers share a country, and not every customer has ordered.
  gold: SELECT DISTINCT country FROM customers ORDER BY country

cancelled_count:
  question: How many orders have the status 'cancelled'? Return one number.
  hint: Count orders, not customers or items.
  gold: SELECT COUNT(*) FROM orders WHERE status = 'cancelled'

first_quarter_orders:
  question: >-
    List the id and date of every order, of any status, placed in January, February or March 2024,
    earliest first.
  hint: Dates are text that sorts by time. The first and the last day both count.
  gold: >-
    SELECT order_id, order_date FROM orders
    WHERE order_date BETWEEN '2024-01-01' AND '2024-03-31' ORDER BY order_date

low_stock:
  split: test
  question: >-
    List the name and stock quantity of every product that is in stock but has fewer than 10 units
    left, one row per product, lowest stock first.
  hint: There are two bounds, and neither is included.
  gold: >-
    SELECT name, stock_quantity FROM products
    WHERE stock_quantity > 0 AND stock_quantity < 10 ORDER BY stock_quantity

cheapest_three:
  question: >-
    List the id and list price of the three cheapest products, cheapest first. Between equal
    prices, the lower id comes first.
  hint: Sort by two keys before you cut the list.
  gold: SELECT product_id, price FROM products ORDER BY price, product_id LIMIT 3

known_city_count:
  question: How many different known city names appear among the customers? Return one number.
  hint: Repeats count once, and an unknown city doesn't count.
  gold: SELECT COUNT(DISTINCT city) FROM customers

outside_boston:
  question: >-
    List the id and name of every customer who is not known to live in a city named 'Boston',
    including those whose city is unknown, lowest id first.
  hint: A comparison with an unknown value is never true.
  gold: >-
    SELECT customer_id, name FROM customers
    WHERE city <> 'Boston' OR city IS NULL ORDER BY customer_id

inventory_value:
  split: test
  question: What is the value of all the stock at today's list prices? Return one number.
  hint: Work out each product's value before adding up.
  gold: SELECT SUM(price * stock_quantity) FROM products

open_large_orders:
  question: >-
    List the id and total amount of every order that is 'pending' or 'shipped' and whose total is
    more than 200, largest total first.
  hint: The amount condition applies to both statuses.
  gold: >-
    SELECT order_id, total_amount FROM orders
    WHERE status IN ('pending', 'shipped') AND total_amount > 200 ORDER BY total_amount DESC

email_domain:
  question: List the customers' email addresses whose domain is exactly example.com, in any order.
  hint: Other domains can begin or end with the same letters.
  gold: SELECT email FROM customers WHERE email LIKE '%@example.com'

price_summary:
  split: test
  question: >-
    In one row, give the lowest, the highest and the average list price of the products in the
    category 'Electronics'. Keep at least two decimals.
  hint: Three aggregates over the same filtered rows; each product counts once.
  gold: SELECT MIN(price), MAX(price), AVG(price) FROM products WHERE category = 'Electronics'

signups_2023:
  question: >-
    List the name and signup date of every 'gold' or 'silver' customer who signed up in 2023, one
    row per customer, latest signup first.
  hint: The year runs from its first day to its last, and the tiers are alternatives.
  gold: >-
    SELECT name, signup_date FROM customers
    WHERE tier IN ('gold', 'silver') AND signup_date BETWEEN '2023-01-01' AND '2023-12-31'
    ORDER BY signup_date DESC

city_labels:
  question: >-
    For every customer, give the id and the city, with the text 'Unknown' where the city is not
    known, lowest id first.
  hint: Replace the missing value; don't drop the row.
  gold: SELECT customer_id, COALESCE(city, 'Unknown') FROM customers ORDER BY customer_id
