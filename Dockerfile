FROM golang:1.26 AS build
# Pictures draw Chinese, Japanese, Korean and Vietnamese names in this font.
RUN apt-get update && apt-get install -y --no-install-recommends fonts-wqy-microhei
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
# Only the source is copied, so that no .env or database lands in a layer.
COPY main.go ./
COPY app app
COPY bot bot
COPY class class
COPY games games
COPY internal internal
COPY session session
COPY web web
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /out/recess . && mkdir /out/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /usr/share/fonts/truetype/wqy/wqy-microhei.ttc /usr/share/fonts/
COPY --from=build /usr/share/doc/fonts-wqy-microhei/copyright /usr/share/common-licenses/Apache-2.0 /usr/share/doc/fonts-wqy-microhei/
COPY --from=build /out/recess /recess
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
# The image has no /tmp for SQLite's temporary files.
ENV SQLITE_TMPDIR=/data
# Fonts can be used only if their index can be written.
ENV XDG_CACHE_HOME=/data/cache
ENTRYPOINT ["/recess"]
CMD ["serve"]
