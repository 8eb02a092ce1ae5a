FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts --no-audit --no-fund
RUN node --input-type=module -e "import * as b from './scripts/build.js'; await b.buildCommand(); await b.buildPage(); await b.buildContestSite();"

# The build bundles the workspaces into dist, so the image needs only the root package's dependencies.
FROM node:24-slim AS dependencies
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --workspaces=false --ignore-scripts --no-audit --no-fund

FROM node:24-slim
WORKDIR /app
ENV NODE_ENV=production ZMEIKA_HOST=0.0.0.0 PORT=2567 XDG_DATA_HOME=/data
COPY package.json LICENSE ./
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /source/dist dist
COPY examples examples
# The default database is /data/zmeika/zmeika.sqlite.
RUN install -d -o node -g node -m 700 /data
VOLUME /data
USER node
EXPOSE 2567
HEALTHCHECK --interval=10s --timeout=5s --start-period=15s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
# Node runs without a shell or npm, so that SIGTERM reaches the server and starts its drain.
ENTRYPOINT ["node", "dist/main.js"]
CMD ["serve"]
