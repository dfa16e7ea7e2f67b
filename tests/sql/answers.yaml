# Model-written answers. `right` are other correct formulations. Each of `wrong` is a near miss:
# a list of texts in the gold query, each followed by what replaces it.
simple_select:
  right:
    - select c.city as town, c.name who from customers c where lower(c.country) = 'united states' order by c.name collate nocase, city desc;
    - WITH us AS (SELECT * FROM customers WHERE country IN ("United States")) SELECT name, city FROM us ORDER BY 1, customer_id DESC
  wrong:
    - ["WHERE country = 'United States'", ""]
    - ["= 'United States'", "LIKE 'United%'"]
    - [SELECT, SELECT DISTINCT]
    - [ORDER BY name, ORDER BY name LIMIT 6]
    - [ORDER BY name, ORDER BY name LIMIT 20]
    - [ORDER, AND city IS NOT NULL ORDER]
    - [ORDER, AND customer_id IN (SELECT customer_id FROM orders) ORDER]
    - ["country = 'United States'", "country NOT IN ('Canada', 'Germany', 'United Kingdom')"]
premium_products:
  right: ["SELECT name, printf('%.2f', price) FROM products WHERE NOT price < 100 ORDER BY -price, name DESC"]
  wrong: [[">=", ">"], [SELECT, SELECT DISTINCT], [WHERE price >= 100, ""], [">= 100", "> 99"]]
missing_emails:
  right: ["SELECT customer_id, name FROM customers WHERE coalesce(email, '') = '' ORDER BY 1"]
  wrong: [[IS NULL, = NULL], [IS NULL, IS NOT NULL], [email IS, city IS]]
countries_served:
  right: [SELECT country FROM customers GROUP BY country ORDER BY lower(country)]
  wrong: [[DISTINCT, ""], [customers, customers JOIN orders USING (customer_id)]]
cancelled_count:
  right: ["SELECT total(status = 'cancelled') FROM orders"]
  wrong: [["*", DISTINCT customer_id], ["=", "<>"], [orders, orders JOIN order_items USING (order_id)]]
first_quarter_orders:
  right: ["SELECT order_id, date(order_date) FROM orders WHERE strftime('%Y', order_date) = '2024' AND CAST(strftime('%m', order_date) AS INT) <= 3 ORDER BY 2, 1 DESC"]
  wrong: [[03-31, 03-30], [03-31, 04-01], [01-01, 01-02], ["order_date BETWEEN '2024-01-01' AND '2024-03-31'", "substr(order_date, 6, 2) <= '03'"]]
low_stock:
  right: ["SELECT name, stock_quantity FROM products WHERE stock_quantity BETWEEN 1 AND 9 ORDER BY 2, 1"]
  wrong: [["< 10", "<= 10"], ["> 0", ">= 0"], ["> 0", "> 1"], ["< 10", "< 9"], [SELECT, SELECT DISTINCT]]
cheapest_three:
  right: ["SELECT product_id, price FROM (SELECT *, row_number() OVER (ORDER BY price, product_id) n FROM products) WHERE n <= 3 ORDER BY n"]
  wrong: [[product_id LIMIT, product_id DESC LIMIT], ["BY price,", "BY price DESC,"], [LIMIT 3, ""], [product_id LIMIT, name LIMIT]]
known_city_count:
  right: [SELECT count(*) FROM (SELECT city FROM customers WHERE city NOTNULL GROUP BY city)]
  wrong: [[DISTINCT, ""], [DISTINCT city, "DISTINCT coalesce(city, '')"], [DISTINCT city, DISTINCT city || country]]
outside_boston:
  right: ["SELECT customer_id, name FROM customers WHERE city IS NOT 'Boston' ORDER BY 1"]
  wrong: [[OR city IS NULL, ""], ["WHERE city <> 'Boston' OR city IS NULL", ""]]
inventory_value:
  right: ["SELECT round(sum(v), 2) FROM (SELECT sum(stock_quantity * price) v FROM products GROUP BY category)"]
  wrong: [[price * stock_quantity, price], [price * stock, price) * SUM(stock], [SUM(, "SUM(DISTINCT "]]
open_large_orders:
  right: ["SELECT order_id, sum(quantity * unit_price) t FROM orders JOIN order_items USING (order_id) WHERE status NOT IN ('completed', 'cancelled') GROUP BY 1 HAVING t > 200 ORDER BY t DESC"]
  wrong: [["> 200", ">= 200"], ["> 200", ">= 201"], ["IN ('pending', 'shipped')", "= 'pending' OR status = 'shipped'"]]
email_domain:
  right: ["SELECT email FROM customers WHERE substr(email, instr(email, '@') + 1) = 'example.com' ORDER BY 1 DESC"]
  wrong: [["%@", "%"], [".com'", ".com%'"], ["@example.com", .com]]
price_summary:
  right: ["SELECT round(sum(price) / count(*), 2), min(price), max(price) FROM products GROUP BY category HAVING category = 'Electronics'"]
  wrong: [[AVG(, "AVG(DISTINCT "], ["WHERE category = 'Electronics'", ""], [AVG(price), CAST(AVG(price) AS INT)]]
signups_2023:
  right: ["SELECT name, signup_date FROM customers WHERE tier <> 'bronze' AND signup_date GLOB '2023*' ORDER BY julianday(signup_date) DESC"]
  wrong: [[12-31, 12-30], [01-01, 01-02], ['2023-12-31', '2024-01-01'], [SELECT, SELECT DISTINCT], ["IN ('gold', 'silver')", "= 'gold' OR tier = 'silver'"]]
city_labels:
  right: ["SELECT customer_id, CASE WHEN city IS NULL THEN 'Unknown' ELSE city END FROM customers ORDER BY 1"]
  wrong: [["COALESCE(city, 'Unknown')", city], [ORDER, WHERE city IS NOT NULL ORDER]]

join_aggregation:
  right:
    - SELECT category, round(total(quantity * unit_price), 2) r FROM products LEFT JOIN order_items USING (product_id) GROUP BY 1 ORDER BY r DESC, 1 DESC
    - SELECT DISTINCT category, (SELECT sum(quantity * unit_price) FROM order_items i, products q, orders o WHERE q.product_id = i.product_id AND o.order_id = i.order_id AND q.category = p.category) r FROM products p ORDER BY r DESC
  wrong:
    - [i.unit_price, p.price]
    - ["i.quantity * ", ""]
    - [SUM(, AVG(]
    - [SUM(, "SUM(DISTINCT "]
    - [GROUP, "JOIN orders USING (order_id) WHERE status <> 'cancelled' GROUP"]
    - [DESC, DESC LIMIT 3]
orders_per_customer:
  right: ["SELECT name, (SELECT count(*) FROM orders o WHERE o.customer_id = c.customer_id) FROM customers c ORDER BY 2 DESC, 1"]
  wrong: [[LEFT, ""], [o.order_id), "*)"], [BY c.customer_id, BY c.name]]
unsold_products:
  right: ["SELECT p.product_id, name FROM products p LEFT JOIN order_items i USING (product_id) WHERE item_id IS NULL ORDER BY 1"]
  wrong: [[NOT IN, IN], [order_items), "order_items JOIN orders USING (order_id) WHERE status <> 'cancelled')"], [WHERE, WHERE 0 AND]]
repeat_customers:
  right: ["SELECT name, n FROM customers JOIN (SELECT customer_id, count(*) FILTER (WHERE status = 'completed') n FROM orders GROUP BY 1) USING (customer_id) WHERE n > 1 ORDER BY n"]
  wrong: [[">=", ">"], [BY c.customer_id, BY c.name], ["WHERE o.status = 'completed'", ""]]
buyers_per_category:
  right: ["SELECT category, count(*) FROM (SELECT DISTINCT category, customer_id FROM orders JOIN order_items USING (order_id) JOIN products USING (product_id)) GROUP BY 1 ORDER BY 1"]
  wrong: [[DISTINCT, ""], [o.customer_id, o.order_id]]
monthly_revenue:
  right: ["SELECT strftime('%Y-%m', order_date), sum(quantity * unit_price) FROM orders NATURAL JOIN order_items WHERE status != 'cancelled' GROUP BY 1 ORDER BY 1"]
  wrong: [["<> 'cancelled'", "= 'completed'"], ["WHERE status <> 'cancelled'", ""], [GROUP BY month, "GROUP BY substr(order_date, 6, 2)"]]
average_order_by_tier:
  right: ["SELECT tier, round(sum(quantity * unit_price) / count(DISTINCT order_id), 2) FROM customers NATURAL JOIN orders NATURAL JOIN order_items GROUP BY 1 ORDER BY 1"]
  wrong: [[GROUP, JOIN order_items USING (order_id) GROUP], [AVG(o.total_amount), SUM(o.total_amount) / COUNT(DISTINCT c.customer_id)]]
units_per_product:
  right: ["SELECT name, (SELECT total(quantity) FROM order_items i WHERE i.product_id = p.product_id) u FROM products p ORDER BY u DESC, name"]
  wrong: [[LEFT, ""], [", 0)", ", NULL)"], [SUM, COUNT], [BY p.product_id, BY p.name]]
cities_without_gold:
  right: ["SELECT city FROM customers WHERE city NOTNULL EXCEPT SELECT city FROM customers WHERE tier = 'gold' ORDER BY 1"]
  wrong: [[" AND city IS NOT NULL)", ")"], [DISTINCT, ""], ["city NOT IN (SELECT city", "customer_id NOT IN (SELECT customer_id"]]
discounted_items:
  right: ["SELECT item_id, name, round(abs(unit_price - price), 2) FROM products, order_items i WHERE i.product_id = products.product_id AND price - unit_price > 0 ORDER BY 1"]
  wrong: [[" < ", " <= "], [" < ", " <> "], [p.price - i.unit_price, (p.price - i.unit_price) * quantity]]
above_category_average:
  right: ["SELECT name, price FROM (SELECT *, avg(price) OVER (PARTITION BY category) a FROM products) WHERE price > a"]
  wrong: [[" > ", " >= "], [" WHERE q.category = p.category", ""], [SELECT name, SELECT DISTINCT name]]
cancellations_per_country:
  right: ["SELECT country, sum(iif(status = 'cancelled', 1, 0)) FROM orders RIGHT JOIN customers USING (customer_id) GROUP BY 1 ORDER BY 1"]
  wrong: [[AND o.status, WHERE o.status], [o.order_id), "*)"], [o.order_id), DISTINCT o.customer_id)]]
multi_category_orders:
  right: ["SELECT order_id, count(*) FROM (SELECT DISTINCT order_id, category FROM order_items JOIN products USING (product_id)) GROUP BY 1 HAVING count(*) > 1 ORDER BY 1"]
  wrong: [[DISTINCT, ""], [">=", ">"], [">=", "="], [p.category, p.product_id]]
never_cancelled:
  right: ["SELECT customer_id, name FROM customers JOIN orders USING (customer_id) GROUP BY 1 HAVING NOT max(status = 'cancelled') ORDER BY 1"]
  wrong: [[customer_id IN (SELECT customer_id FROM orders), "1"], [NOT IN, IN, status =, status <>]]
largest_orders:
  right: ["SELECT order_id, name, total_amount FROM (SELECT * FROM orders WHERE status = 'completed' ORDER BY total_amount DESC, order_id LIMIT 5) JOIN customers USING (customer_id) ORDER BY 3 DESC, 1"]
  wrong: [["WHERE o.status = 'completed'", ""], [o.order_id LIMIT, o.order_id DESC LIMIT], [" DESC", ""]]
status_summary:
  right: ["SELECT status, count(*), sum((SELECT sum(quantity) FROM order_items i WHERE i.order_id = o.order_id)) FROM orders o GROUP BY 1 ORDER BY 1"]
  wrong: [[DISTINCT, ""], [SUM, COUNT]]

window_ranking:
  right:
    - WITH s AS (SELECT customer_id, max(order_date) d, round(sum(quantity * unit_price), 2) t FROM orders JOIN order_items USING (order_id) GROUP BY 1) SELECT name, d, 1 + (SELECT count(*) FROM s b WHERE b.t > s.t) r FROM s JOIN customers USING (customer_id) ORDER BY r, name DESC
    - SELECT rank() OVER (ORDER BY t DESC), name, order_date FROM (SELECT *, sum(total_amount) OVER (PARTITION BY customer_id) t, row_number() OVER (PARTITION BY customer_id ORDER BY order_date DESC) n FROM orders) JOIN customers USING (customer_id) WHERE n = 1 ORDER BY t DESC
    - SELECT name, (SELECT max(order_date) FROM orders WHERE customer_id = c.customer_id), 1 + (SELECT count(*) FROM customers d WHERE (SELECT sum(total_amount) FROM orders WHERE customer_id = d.customer_id) > (SELECT sum(total_amount) FROM orders WHERE customer_id = c.customer_id)) FROM customers c WHERE EXISTS (SELECT 1 FROM orders WHERE customer_id = c.customer_id) ORDER BY 3
  wrong:
    - [RANK, DENSE_RANK]
    - [RANK, ROW_NUMBER]
    - [JOIN, LEFT JOIN]
    - [BY c.customer_id, BY c.name]
    - [MAX, MIN]
    - [SUM, MAX]
    - [" DESC", ""]
    - [GROUP, "WHERE status <> 'cancelled' GROUP"]
    - [GROUP, JOIN order_items USING (order_id) GROUP]
price_levels:
  right: ["SELECT product_id, category, (SELECT count(DISTINCT price) FROM products q WHERE q.category = p.category AND q.price >= p.price) FROM products p ORDER BY 1"]
  wrong: [[DENSE_RANK, RANK], [DENSE_RANK, ROW_NUMBER], [PARTITION BY category, ""]]
best_sellers:
  right: ["WITH u AS (SELECT category, product_id, sum(quantity) n FROM products JOIN order_items USING (product_id) GROUP BY 2) SELECT * FROM u WHERE (category, n) IN (SELECT category, max(n) FROM u GROUP BY 1)"]
  wrong: [[RANK, ROW_NUMBER], [BY SUM, BY COUNT], [BY p.product_id, BY p.name]]
running_total:
  right: ["SELECT order_id, (SELECT sum(total_amount) FROM orders p WHERE p.customer_id = o.customer_id AND (p.order_date, p.order_id) <= (o.order_date, o.order_id)) FROM orders o ORDER BY 1"]
  wrong: [[", order_id)", ")"], ["order_date, ", ""], [PARTITION BY customer_id, ""]]
latest_order:
  right: ["SELECT customer_id, order_id, total_amount FROM orders o WHERE order_id = (SELECT order_id FROM orders WHERE customer_id = o.customer_id ORDER BY order_date DESC, order_id DESC LIMIT 1) ORDER BY 1"]
  wrong: [["order_date DESC, ", ""], [order_id DESC, order_id], [ROW_NUMBER, RANK, ", order_id DESC", ""]]
days_between_orders:
  right: ["SELECT order_id, (unixepoch(order_date) - (SELECT max(unixepoch(p.order_date)) FROM orders p WHERE p.customer_id = o.customer_id AND (p.order_date, p.order_id) < (o.order_date, o.order_id))) / 86400 FROM orders o ORDER BY 1"]
  wrong: [[LAG, LEAD], ["order_date, order_id", order_id], [PARTITION BY customer_id, ""], [julianday, ""]]
category_share:
  right: ["SELECT category, round(sum(quantity * unit_price) / (SELECT sum(total_amount) FROM orders WHERE status <> 'cancelled') * 100, 2) FROM orders JOIN order_items USING (order_id) JOIN products USING (product_id) WHERE status <> 'cancelled' GROUP BY 1 ORDER BY 1"]
  wrong: [[i.unit_price, p.price], ["100.0", "1.0"], [SUM(SUM(i.quantity * i.unit_price)) OVER (), (SELECT SUM(total_amount) FROM orders)]]
above_average_spenders:
  right: ["SELECT name, sum(total_amount) t FROM customers JOIN orders USING (customer_id) GROUP BY customer_id HAVING t > (SELECT sum(total_amount) / count(DISTINCT customer_id) FROM orders) ORDER BY t DESC, name"]
  wrong: [[" > ", " >= "], [AVG(spent) FROM spending, AVG(total_amount) FROM orders], [AVG(spent), SUM(spent) / (SELECT COUNT(*) FROM customers)]]
second_highest_price:
  right: ["SELECT category, max(price) FROM products p WHERE price < (SELECT max(price) FROM products WHERE category = p.category) GROUP BY 1 ORDER BY 1"]
  wrong: [[DENSE_RANK, RANK], [DENSE_RANK, ROW_NUMBER], [DISTINCT, ""]]
bought_together:
  right: ["WITH l AS (SELECT DISTINCT order_id, product_id p FROM order_items) SELECT count(*), b.p, a.p FROM l a, l b WHERE a.order_id = b.order_id AND b.p > a.p GROUP BY 2, 3 HAVING count(*) > 1"]
  wrong: [[DISTINCT, ""], [" < ", " <> "], [" < ", " <= "], [">=", ">"]]
monthly_change:
  right: ["WITH m AS (SELECT strftime('%Y-%m', order_date) m, sum(total_amount) t FROM orders GROUP BY 1) SELECT m, t - (SELECT t FROM m p WHERE p.m < m.m ORDER BY p.m DESC LIMIT 1) FROM m ORDER BY 1"]
  wrong: [[LAG, LEAD], [LAG(SUM(total_amount)), "LAG(SUM(total_amount), 1, 0)"], [GROUP, "WHERE status <> 'cancelled' GROUP"]]
all_three_categories:
  right: ["SELECT customer_id, name FROM customers c WHERE NOT EXISTS (SELECT value FROM json_each('[\"Books\", \"Clothing\", \"Electronics\"]') EXCEPT SELECT category FROM orders JOIN order_items USING (order_id) JOIN products USING (product_id) WHERE customer_id = c.customer_id AND status <> 'cancelled') ORDER BY 1"]
  wrong: [[DISTINCT, ""], [GROUP BY c.customer_id, GROUP BY c.name], ["o.status <> 'cancelled' AND", ""], ["AND p.category IN ('Books', 'Clothing', 'Electronics')", ""]]
median_order:
  right:
    - SELECT median(total_amount) FROM orders
    - SELECT round(avg(total_amount), 2) FROM (SELECT total_amount FROM orders ORDER BY 1 LIMIT 2 - (SELECT count(*) FROM orders) % 2 OFFSET (SELECT (count(*) - 1) / 2 FROM orders))
  wrong: [[(size + 2), (size + 1)], [(size + 1), size], [FROM orders, FROM (SELECT DISTINCT total_amount FROM orders)], [ROW_NUMBER, RANK]]
new_customers_per_month:
  right: ["SELECT strftime('%Y-%m', order_date), count(DISTINCT customer_id) FROM orders o WHERE NOT EXISTS (SELECT 1 FROM orders p WHERE p.customer_id = o.customer_id AND julianday(p.order_date) < julianday(o.order_date)) GROUP BY 1 ORDER BY 1"]
  wrong: [[MIN, MAX], [BY customer_id, "BY customer_id, substr(order_date, 1, 7)"], [MIN(order_date) AS first_day, "MIN(order_id), order_date AS first_day"]]
top_two_per_country:
  right: ["WITH s AS (SELECT country, customer_id, sum(total_amount) t FROM customers JOIN orders USING (customer_id) GROUP BY 2) SELECT * FROM s WHERE (SELECT count(*) FROM s b WHERE b.country = s.country AND b.t > s.t) < 2"]
  wrong: [[RANK, DENSE_RANK], [RANK, ROW_NUMBER], [JOIN, LEFT JOIN], [PARTITION BY c.country, ""]]
moving_average:
  right: ["WITH d AS (SELECT order_date, sum(total_amount) t, row_number() OVER (ORDER BY order_date) n FROM orders GROUP BY 1) SELECT a.order_date, round(avg(b.t), 2) FROM d a JOIN d b ON b.n BETWEEN a.n - 2 AND a.n GROUP BY 1 ORDER BY 1"]
  wrong: [[2 PRE, 3 PRE], [AVG(SUM, AVG(AVG], [" ROWS BETWEEN 2 PRECEDING AND CURRENT ROW", ""]]
